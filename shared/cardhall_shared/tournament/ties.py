"""Places in which those who tie are treated alike."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar


class _Placed(Protocol):
    @property
    def place(self) -> int: ...


_P = TypeVar("_P", bound=_Placed)


def places(merits: Mapping[int, Any]) -> dict[int, int]:
    """By player, best first, as in 1, 2, 2, 4. A lower merit is better."""
    in_order = sorted(merits.values())
    return {each: 1 + bisect_left(in_order, merits[each]) for each in sorted(merits, key=merits.__getitem__)}


def whole_ties(best_first: Sequence[_P], most: int) -> list[_P]:
    """As many as fit, without naming only some of a tie."""
    cut = best_first[most].place if len(best_first) > most else None
    return [each for each in best_first[:most] if each.place != cut]
