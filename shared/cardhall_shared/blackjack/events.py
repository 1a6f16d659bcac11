"""What happens at a table, in order, for kiosks to animate. Everyone may see every field."""

from msgspec import Struct

from cardhall_shared.blackjack.rules import Move
from cardhall_shared.cards import Card


class _Event(Struct, frozen=True, tag=True):
    pass


class RoundBegan(_Event, frozen=True):
    """Betting has closed and the last round's cards go to the discards."""


class CardDealt(_Event, frozen=True):
    place: int
    hand: int
    card: Card


class DealerDrew(_Event, frozen=True):
    card: Card


class HoleDealt(_Event, frozen=True):
    pass


class DealerPeeked(_Event, frozen=True):
    pass


class HoleTurned(_Event, frozen=True):
    card: Card


class Played(_Event, frozen=True):
    place: int
    hand: int
    move: Move


class ClockPlayed(_Event, frozen=True):
    """The table chose this move for a player who ran out of time or stood up."""

    place: int
    move: Move


class Settled(_Event, frozen=True):
    place: int
    net: int


class Shuffled(_Event, frozen=True):
    """A new shoe, or with `discards_only` the discards, because the shoe ran out in mid-round."""

    discards_only: bool = False


class RoundVoid(_Event, frozen=True):
    """No cards were left to finish the round, so the stakes went back."""


class SeatFreed(_Event, frozen=True):
    """This player sat out too many rounds."""

    place: int
    player: int


Event = (
    RoundBegan
    | CardDealt
    | DealerDrew
    | HoleDealt
    | DealerPeeked
    | HoleTurned
    | Played
    | ClockPlayed
    | Settled
    | Shuffled
    | RoundVoid
    | SeatFreed
)
