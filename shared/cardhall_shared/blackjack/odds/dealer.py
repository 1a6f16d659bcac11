"""The chance of each total that the dealer can end on.

The chance of drawing some cards does not depend on their order. So the sets of cards on which the dealer
stands are listed once, each with the number of orders in which it can come. For any shoe, the chance of a set
is then one short product.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from math import prod
from operator import itemgetter, mul, truediv

from cardhall_shared.blackjack.hand import count, is_natural
from cardhall_shared.blackjack.odds.unseen import ACE, ALL_POINTS, TEN, Unseen, cards_worth, chance_of

_MOST_DRAWN = 12  # by a dealer who hits soft 17, to an ace

# The number of orders, and what picks the set's factors from a shoe's `_factors`.
_Ending = tuple[int, Callable[[list[float]], tuple[float, ...]]]


def final_totals(up: int, unseen: Unseen, hits_soft_17: bool, lowest: int = 17) -> dict[int, float]:
    """The chance of each total from `lowest` to 21. A natural is not among them."""
    factors = _factors(unseen)
    return {
        total: sum([orders * prod(pick(factors)) for orders, pick in endings])
        for total, endings in _endings(up, hits_soft_17).items()
        if total >= lowest
    }


def chance_of_natural(up: int, unseen: Unseen) -> float:
    return chance_of(unseen, ACE + TEN - up) if up in (ACE, TEN) else 0.0


def _factors(unseen: Unseen) -> list[float]:
    """A row for the shoe, then one for each card. Place `n` is its part in the chance of `n` draws."""
    size = sum(unseen)
    factors = list(accumulate(range(size, size - _MOST_DRAWN, -1), truediv, initial=1.0))
    for copies in unseen:
        factors += accumulate(range(copies, copies - _MOST_DRAWN, -1), mul, initial=1.0)
    return factors


@cache
def _endings(up: int, hits_soft_17: bool) -> dict[int, list[_Ending]]:
    endings: dict[int, list[_Ending]] = {total: [] for total in range(17, 22)}
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, orders in drawing.items():
            cards = cards_worth(up, *drawn)
            total, soft = count(cards)
            if total < 17 or (total == 17 and soft and hits_soft_17):
                for points in ALL_POINTS:
                    longer[tuple(sorted((*drawn, points)))] += orders
            elif total <= 21 and not is_natural(cards):
                places = [points * (_MOST_DRAWN + 1) + copies for points, copies in Counter(drawn).items()]
                endings[total].append((orders, itemgetter(len(drawn), *places)))
        drawing = longer
    return endings
