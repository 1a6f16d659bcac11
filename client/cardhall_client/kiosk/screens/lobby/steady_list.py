"""A list whose rows never move under a finger: each keeps its place, and one that goes leaves its ghost."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from cardhall_shared.protocol.views import TableSummary, TournamentSummary

T = TypeVar("T", TableSummary, TournamentSummary)

GHOST_S = 10


class SteadyList(Generic[T]):
    def __init__(self, items: Sequence[T]) -> None:
        self.rows: list[T] = list(items)
        self._gone_at_s: dict[int, float] = {}

    def is_gone(self, item: T) -> bool:
        return item.id in self._gone_at_s

    def follow(self, items: Sequence[T], now_s: float) -> None:
        """A newcomer takes the place of an old ghost, or else comes last."""
        listed = {item.id: item for item in items}
        gone = [row.id for row in self.rows if row.id not in listed]
        self._gone_at_s = {each: self._gone_at_s.get(each, now_s) for each in gone}
        free = {each for each, at_s in self._gone_at_s.items() if now_s - at_s > GHOST_S}
        rows = [listed.pop(row.id, row) for row in self.rows]
        newcomers = iter(listed.values())
        self.rows = [next(newcomers, row) if row.id in free else row for row in rows]
        self.rows += newcomers
        while self.rows and self.rows[-1].id in free:
            self.rows.pop()
