"""Which functions word which of the dealer's types."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

Words = Mapping[str, object]

_T = TypeVar("_T")

WORDINGS: defaultdict[type, list[Callable[[Any], Words]]] = defaultdict(list)


def words_for(kind: type[_T]) -> Callable[[Callable[[_T], Words]], Callable[[_T], Words]]:
    """What the function returns reaches the page as the `words` of each value of this type."""

    def register(wording: Callable[[_T], Words]) -> Callable[[_T], Words]:
        WORDINGS[kind].append(wording)
        return wording

    return register
