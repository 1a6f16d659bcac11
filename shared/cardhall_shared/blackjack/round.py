"""The state of one round."""

from typing import Literal

from msgspec import Struct

from cardhall_shared.blackjack.hand import Hand
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import SideResult
from cardhall_shared.cards import Card


class Spot(Struct, frozen=True, omit_defaults=True):
    """One seat's part in the round. `place` numbers the seat at its table, from 0."""

    place: int
    bet: int
    hands: tuple[Hand, ...]
    insurance: int = 0
    side_bets: tuple[SideResult, ...] = ()

    @property
    def insurance_cost(self) -> int:
        return self.bet // 2

    @property
    def staked(self) -> int:
        return (
            self.insurance
            + sum([each.stake for each in self.hands])
            + sum([each.stake for each in self.side_bets])
        )


class Round(Struct, frozen=True):
    rules: Rules
    spots: tuple[Spot, ...]
    dealer: tuple[Card, ...]  # the up card, the hole card, then any drawn
    cards_used: int
    phase: Literal["insurance", "playing", "over"]
    spot_index: int
    hand_index: int

    @property
    def spot(self) -> Spot:
        """The spot that is asked for a move."""
        return self.spots[self.spot_index]

    def spot_at(self, place: int) -> Spot:
        return next(spot for spot in self.spots if spot.place == place)

    @property
    def hand(self) -> Hand:
        return self.spots[self.spot_index].hands[self.hand_index]
