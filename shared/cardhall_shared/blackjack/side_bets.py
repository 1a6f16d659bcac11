"""The two side bets, which the deal alone decides."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.cards import Card, is_red, rank

SideBet = Literal["pairs", "three_card"]
Combination = Literal["same_suit", "same_colour", "mixed_colours", "flush", "straight", "three_of_a_kind"]

# What each combination pays, to 1.
PAY_TABLES: dict[SideBet, dict[Combination, int]] = {
    "pairs": {"same_suit": 25, "same_colour": 12, "mixed_colours": 6},
    "three_card": {"flush": 9, "straight": 9, "three_of_a_kind": 9},
}

_QUEEN_KING_ACE = [1, 12, 13]

_Stake = Annotated[int, Meta(ge=0, le=limits.LARGEST_INTEGER)]


class SideStakes(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pairs: _Stake = 0
    three_card: _Stake = 0

    @property
    def total(self) -> int:
        return self.pairs + self.three_card

    def placed(self) -> list[tuple[SideBet, int]]:
        return [(kind, stake) for kind in PAY_TABLES if (stake := getattr(self, kind))]


class SideResult(Struct, frozen=True):
    kind: SideBet
    stake: int
    made: Combination | None
    net: int


def decide(stakes: SideStakes, first: Card, second: Card, up_card: Card) -> tuple[SideResult, ...]:
    results = []
    for kind, stake in stakes.placed():
        made = _pair(first, second) if kind == "pairs" else _three_cards(first, second, up_card)
        results.append(SideResult(kind, stake, made, stake * PAY_TABLES[kind][made] if made else -stake))
    return tuple(results)


def _pair(first: Card, second: Card) -> Combination | None:
    if rank(first) != rank(second):
        return None
    if first == second:
        return "same_suit"
    return "same_colour" if is_red(first) == is_red(second) else "mixed_colours"


def _three_cards(*cards: Card) -> Combination | None:
    low, middle, high = ranks = sorted(map(rank, cards))
    if low == high:
        return "three_of_a_kind"
    if (middle, high) == (low + 1, low + 2) or ranks == _QUEEN_KING_ACE:
        return "straight"
    return "flush" if len({suit for _, suit in cards}) == 1 else None
