"""One hand of cards and what it counts."""

from collections.abc import Sequence

from msgspec import Struct

from cardhall_shared.cards import DECK, Card, rank

POINTS = {card: min(rank(card), 10) for card in DECK}


def count(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace counts as eleven in it."""
    total = 0
    has_ace = False
    for card in cards:
        points = POINTS[card]
        total += points
        has_ace |= points == 1
    return (total + 10, True) if has_ace and total <= 11 else (total, False)


def is_natural(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and count(cards)[0] == 21


class Hand(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...]
    stake: int
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @property
    def total(self) -> int:
        return count(self.cards)[0]

    @property
    def is_natural(self) -> bool:
        return not self.from_split and is_natural(self.cards)

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and POINTS[self.cards[0]] == POINTS[self.cards[1]]

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and POINTS[self.cards[0]] == 1
