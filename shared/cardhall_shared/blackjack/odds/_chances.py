"""How the dealer's hand ends, for many shoes that differ by a few cards.

The chance of drawing some cards does not depend on their order. So the sets of cards on which the dealer ends
are listed once, each with the number of orders in which it can come. A set's chance is then the product of a
part for its aces and twos and a part for its other cards. The thousands of shoes that a player's hands can
leave have only hundreds of each part between them.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import perm
from operator import itemgetter, mul

from cardhall_shared.blackjack.hand import count, is_natural
from cardhall_shared.blackjack.odds.unseen import ALL_POINTS, TEN, Unseen, cards_worth

BUST = 22
_TOTALS = range(17, BUST + 1)
_LOW = 2  # the highest card of the first part
_MOST_DRAWN = 12  # by a dealer who hits soft 17, to an ace

_Drawn = tuple[int, ...]
# The least and the most points that will do for one card, and how many such cards the set has taken already.
_Draw = tuple[int, int, int]
_ByTotal = dict[int, Sequence[float]]  # a figure for each set


class Chances:
    """For one up card, with every part kept for the next shoe that has it."""

    def __init__(self, up: int, hits_soft_17: bool) -> None:
        self._endings = _endings(up, hits_soft_17)
        self._for_size: dict[int, _ByTotal] = {}
        self._low_parts: dict[tuple[Unseen, int], _ByTotal] = {}
        self._high_parts: dict[Unseen, _ByTotal] = {}

    def of(self, totals: Iterable[int], unseen: Unseen) -> list[float]:
        low_cards, high_cards = (unseen[:_LOW], sum(unseen)), unseen[_LOW:]
        if (low := self._low_parts.get(low_cards)) is None:
            low = self._low_parts[low_cards] = self._low_part(unseen)
        if (high := self._high_parts.get(high_cards)) is None:
            high = self._high_parts[high_cards] = self._endings.high.ways_to_draw(unseen)
        return [sum(map(mul, low[total], high[total])) for total in totals]

    def _low_part(self, unseen: Unseen) -> _ByTotal:
        """It also bears each set's orders, and the division by all the ways to draw so many cards."""
        if (shares := self._for_size.get(size := sum(unseen))) is None:
            ways = [perm(size, drawn) for drawn in range(_MOST_DRAWN + 1)]
            shares = self._for_size[size] = {
                total: [orders / ways[drawn] for drawn, orders in sets]
                for total, sets in self._endings.sizes_and_orders.items()
            }
        low = self._endings.low.ways_to_draw(unseen)
        # These are most of the coach's memory, and take a quarter as much in arrays.
        return {total: array("d", list(map(mul, low[total], shares[total]))) for total in _TOTALS}


class _Part:
    """Some of the cards of every set. Those that begin alike share the start of their product."""

    def __init__(self, sets: dict[int, list[list[_Draw]]]) -> None:
        self._draws: dict[_Draw, int] = {}  # numbered
        self._steps: dict[tuple[int, int], int] = {}  # each product's place, by the one before and a draw

        def place_of(draws: list[_Draw]) -> int:
            place = 0
            for draw in draws:
                step = place, self._draws.setdefault(draw, len(self._draws))
                place = self._steps.setdefault(step, len(self._steps) + 1)
            return place

        self._picks = {total: itemgetter(*map(place_of, each)) for total, each in sets.items()}

    def ways_to_draw(self, unseen: Unseen) -> _ByTotal:
        up_to, products = list(accumulate(unseen, initial=0.0)), [1.0]
        copies = [up_to[most] - up_to[least - 1] - taken for least, most, taken in self._draws]
        for before, draw in self._steps:
            products.append(products[before] * copies[draw])
        return {total: pick(products) for total, pick in self._picks.items()}


class _Endings:
    def __init__(self, sets: dict[int, list[tuple[list[_Draw], int]]]) -> None:
        def part(points: range) -> _Part:
            return _Part(
                {
                    total: [[draw for draw in draws if draw[0] in points] for draws, _ in each]
                    for total, each in sets.items()
                }
            )

        self.low, self.high = part(ALL_POINTS[:_LOW]), part(ALL_POINTS[_LOW:])
        self.sizes_and_orders = {
            total: [(len(draws), orders) for draws, orders in each] for total, each in sets.items()
        }


@cache
def _endings(up: int, hits_soft_17: bool) -> _Endings:
    """All the cards that would bust one hand are one ending, which makes a bust the quickest to sum."""
    sets: dict[int, list[tuple[list[_Draw], int]]] = {total: [] for total in _TOTALS}
    drawing: Counter[_Drawn] = Counter({(): 1})
    while drawing:
        longer: Counter[_Drawn] = Counter()
        for drawn, orders in drawing.items():
            cards = cards_worth(up, *drawn)
            total, soft = count(cards)
            draws = [(points, points, drawn[:place].count(points)) for place, points in enumerate(drawn)]
            if total < 17 or (total == 17 and soft and hits_soft_17):
                busts_from = BUST - up - sum(drawn)
                for points in ALL_POINTS[: busts_from - 1]:
                    longer[tuple(sorted((*drawn, points)))] += orders
                if busts_from <= TEN:
                    last = busts_from, TEN, sum(points >= busts_from for points in drawn)
                    sets[BUST].append(([*draws, last], orders))
            elif not is_natural(cards):
                sets[total].append((draws, orders))
        drawing = longer
    return _Endings(sets)
