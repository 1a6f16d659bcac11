"""What a table's view holds beyond the plain game: side bets, bets behind, and its part in a tournament."""

from msgspec import Struct

from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.side_bets import Combination, SideBet
from cardhall_shared.protocol.player_view import PlayerView


class PayTable(Struct, frozen=True):
    kind: SideBet
    pays: tuple[tuple[Combination, int], ...]  # to 1, best first


class Backer(Struct, frozen=True):
    """A bet behind a seat, for the coming round."""

    player: PlayerView
    bet: int


class BackingView(Struct, frozen=True):
    """A bet behind cards that are on the felt."""

    player: PlayerView
    stakes: tuple[int, ...]  # on each of the spot's hands; 0 on one from a split that was not followed
    insurance: int
    not_followed: tuple[Move, ...]  # for want of chips
    net: int | None  # once the round is settled


class BackerOwn(Struct, frozen=True, tag=True):
    """For a spectator who is signed in, at a table that is not a tournament's."""

    round: int  # that a bet would be for: while one is in play, the next
    places: tuple[int, ...]  # the seats that can take their bet
    most_bet: int  # 0 if the minimum is out of reach
    place: int | None  # where they have bet for that round
    bet: int


class TournamentTable(Struct, frozen=True):
    tournament: int
    name: str
    final: bool
    number: int  # of this table, from 1
    round: int  # being bet on or played, from 1; above `rounds` it is breaking a tie
    rounds: int
    first: int  # the place that bets and plays first in this round
    betting: int | None  # the place whose turn it is to bet
    going_on: int  # how many of the best stacks go on; 1 in the final
    out: tuple[int, ...]  # the places that can no longer meet the minimum
    through: tuple[int, ...]  # once the table has finished, the places that go on, or the winner's
    paused: bool
