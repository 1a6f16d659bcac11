"""Leaderboards for today, this week and all time.

Only accounts are on them, and only for games begun as an account: a guest cannot look at a hand, or a deal,
and then decide whether it counts. Days are ordinals of the hall's local date, and weeks start on Monday.
"""

import heapq
from itertools import product
from typing import get_args

from cardhall_server.players import Players
from cardhall_server.state import Mark
from cardhall_shared import limits
from cardhall_shared.protocol.views import Contest, Leader, Leaderboard, Period


class Leaderboards:
    def __init__(self, players: Players, today: int) -> None:
        self.boards: tuple[Leaderboard, ...] = ()
        self._players = players
        self._today = today
        self._stale = True

    def add(self, player_id: int, contest: Contest, amount: int) -> None:
        player = self._players[player_id]
        mark = player.marks.get(contest, Mark(self._today, 0, 0, 0))
        totals = [self._value(mark, period) + amount for period in get_args(Period)]
        player.marks[contest] = Mark(self._today, *totals)
        self._players.save(player)
        self._stale = True

    def mark_stale(self) -> None:
        self._stale = True

    def set_day(self, today: int) -> None:
        self._stale |= today != self._today
        self._today = today

    def refresh(self) -> bool:
        """Whether the boards have changed."""
        before = self.boards
        if self._stale:
            boards = [self._board(*kind) for kind in product(get_args(Contest), get_args(Period))]
            self.boards, self._stale = tuple(board for board in boards if board.leaders), False
        return self.boards != before

    def _board(self, contest: Contest, period: Period) -> Leaderboard:
        marked = [
            each
            for each in self._players
            if contest in each.marks and each.kind == "account" and not each.banned
        ]
        values = [(-self._value(player.marks[contest], period), player.name) for player in marked]
        best = heapq.nsmallest(limits.LISTED_LEADERS, values)
        leaders = [
            Leader(1 + sum(other < minus for other, _ in best), name, -minus)
            for minus, name in best
            if minus < 0
        ]
        return Leaderboard(contest, period, tuple(leaders))

    def _value(self, mark: Mark, period: Period) -> int:
        match period:
            case "today":
                return mark.that_day if mark.day == self._today else 0
            case "week":
                # Day 1 was a Monday.
                return mark.that_week if (mark.day - 1) // 7 == (self._today - 1) // 7 else 0
            case "all_time":
                return mark.all_time
