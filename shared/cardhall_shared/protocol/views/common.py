"""What any view may hold, or come with."""

from msgspec import Struct

from cardhall_shared.blackjack.rules import Move
from cardhall_shared.cards import Card
from cardhall_shared.protocol.actions import Preferences


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    bot: bool
    emblem: str = ""


class Reaction(Struct, frozen=True):
    player: PlayerView
    kind: str


class Tagged(Struct, frozen=True, tag=True, kw_only=True):
    pass


# What a heat's table is called when its tournament has no name.
UNNAMED_TOURNAMENT = "Tournament"


class Missed(Struct, frozen=True):
    """What a table did for a player who was away, or had left. It stays until their next request."""

    table: str
    moves: tuple[Move, ...] = ()  # made by the clock
    hands: tuple[tuple[Card, ...], ...] = ()  # these three once the round is settled
    dealer: tuple[Card, ...] = ()
    net: int | None = None
    seat_freed: bool = False
    left: bool = False  # they chose to go before the round ended
    behind: bool = False  # the hands were those of a player whom they backed


class You(Struct, frozen=True):
    id: int
    name: str
    guest: bool
    chips: int
    can_top_up: bool
    preferences: Preferences
    missed: Missed | None = None
    emblem: str = ""


class ClockView(Struct, frozen=True):
    """As of the moment it was sent; the kiosk counts down from there."""

    left_ms: int
    total_ms: int
