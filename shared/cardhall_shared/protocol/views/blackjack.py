"""A blackjack table."""

from typing import Literal

from msgspec import Struct

from cardhall_shared.blackjack.payout import Outcome
from cardhall_shared.blackjack.rules import Move, Rules as BlackjackRules
from cardhall_shared.blackjack.side_bets import Combination, SideBet, SideResult, SideStakes
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views.common import PlayerView, Tagged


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


class SeatView(Struct, frozen=True, omit_defaults=True):
    place: int  # 0 to 6 in playing order, which starts at the dealer's left: the right of the screen
    player: PlayerView
    chips: int
    bet: int  # confirmed for the coming round
    away: bool = False
    side_bets: SideStakes | None = None  # with `bet`
    behind: tuple[Backer, ...] = ()
    spare: bool = False  # a second or third seat, which a newcomer may take


class HandView(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...]
    stake: int
    total: int
    soft: bool = False
    natural: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None  # once the round is settled
    net: int | None = None


class SpotView(Struct, frozen=True, omit_defaults=True):
    """Cards on the felt. Their player may have left the seat since."""

    place: int
    player: PlayerView
    hands: tuple[HandView, ...]
    insurance: int = 0
    awaits_insurance: bool = False
    net: int | None = None  # with insurance and side bets
    side_bets: tuple[SideResult, ...] = ()  # known from the deal, and paid with the round
    behind: tuple[BackingView, ...] = ()


class DealerView(Struct, frozen=True):
    cards: tuple[Card, ...]  # face up
    hole_hidden: bool
    total: int
    soft: bool


class ShoeView(Struct, frozen=True):
    size: int
    left: int
    discards: int
    left_at_cut: int
    commitment: str


class Turn(Struct, frozen=True):
    place: int
    hand: int


class TableView(Tagged, frozen=True, omit_defaults=True):
    """While betting is open, `spots` and `dealer` still show the last round, settled."""

    id: int
    name: str
    rules: BlackjackRules
    min_bet: int
    max_bet: int
    phase: Literal["betting", "insurance", "playing"]
    round: int
    seats: tuple[SeatView, ...]  # the taken ones
    spots: tuple[SpotView, ...]
    dealer: DealerView | None
    turn: Turn | None
    shoe: ShoeView
    side_bets: tuple[PayTable, ...] = ()  # on offer, each from 1 chip up to the main bet
    tournament: TournamentTable | None = None  # then every amount is in tournament chips


class SeatOwn(Tagged, frozen=True, omit_defaults=True):
    place: int  # of several, the one that is asked for a move, or else the first that they took
    most_bet: int  # the largest bet on offer now; 0 if betting is closed or the minimum is out of reach
    repeat_bet: int  # the last bet, if it is on offer now; otherwise 0
    decision: int
    moves: tuple[Move, ...]  # legal and affordable
    even_money: bool  # call the insurance on offer by this name
    places: tuple[int, ...] = ()  # all of their seats, if they have more than one
    can_add_seat: bool = False
    repeat_side_bets: SideStakes | None = None  # with `repeat_bet`, if they can afford it all
