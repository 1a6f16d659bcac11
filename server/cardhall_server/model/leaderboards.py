"""Leaderboards for today, this week and all time.

Only accounts are on them, and only for games begun as an account: a guest cannot look at a hand, or a deal,
and then decide whether it counts. Days are ordinals of the hall's local date, and weeks start on Monday.
"""

import heapq
from itertools import product
from typing import get_args

from cardhall_server.model.players import Players
from cardhall_server.model.state import Mark, Player
from cardhall_shared import limits
from cardhall_shared.protocol.views import Contest, Leader, Leaderboard, Period

_PERIODS: tuple[Period, ...] = get_args(Period)


class _Board:
    """The leaders are looked for again only when a change may have reached them."""

    def __init__(self) -> None:
        self.values: dict[int, int] = {}  # by player, and only those above zero
        self.leaders: tuple[Leader, ...] | None = None  # None when stale
        self._least_listed = 1

    def put(self, player: int, value: int) -> None:
        if max(self.values.pop(player, 0), value) >= self._least_listed:
            self.leaders = None
        if value > 0:
            self.values[player] = value

    def find_leaders(self, players: Players) -> None:
        top = heapq.nlargest(limits.LISTED_LEADERS, self.values.values())
        self._least_listed = least = top[-1] if len(top) == limits.LISTED_LEADERS else 1
        level = [(-value, players[each].name) for each, value in self.values.items() if value >= least]
        best = heapq.nsmallest(limits.LISTED_LEADERS, level)
        self.leaders = tuple(Leader(1 + top.index(-minus), name, -minus) for minus, name in best)


class Leaderboards:
    def __init__(self, players: Players, today: int) -> None:
        self.boards: tuple[Leaderboard, ...] = ()
        self._players = players
        self._today = today
        self._start_afresh()

    def add(self, player_id: int, contest: Contest, amount: int) -> None:
        player = self._players[player_id]
        if player.kind != "account":  # erased since the game began
            return
        day, week, all_time = self._totals(player.marks[contest]) if contest in player.marks else (0, 0, 0)
        player.marks[contest] = Mark(self._today, day + amount, week + amount, all_time + amount)
        self._players.save(player)
        self._enter(player, contest)

    def review(self, player: Player) -> None:
        """After a change of name, a ban or its end."""
        for contest in player.marks:
            self._enter(player, contest)

    def set_day(self, today: int) -> None:
        if today != self._today:
            self._today = today
            self._start_afresh()

    def refresh(self) -> bool:
        """Whether the boards have changed."""
        before = self.boards
        if stale := [board for board in self._boards.values() if board.leaders is None]:
            for board in stale:
                board.find_leaders(self._players)
            boards = self._boards.items()
            self.boards = tuple(Leaderboard(*kind, board.leaders) for kind, board in boards if board.leaders)
        return self.boards != before

    def _start_afresh(self) -> None:
        self._boards: dict[tuple[Contest, Period], _Board] = {
            kind: _Board() for kind in product(get_args(Contest), _PERIODS)
        }
        for player in self._players:
            self.review(player)

    def _enter(self, player: Player, contest: Contest) -> None:
        for period, value in zip(_PERIODS, self._totals(player.marks[contest]), strict=True):
            self._boards[contest, period].put(player.id, 0 if player.banned else value)

    def _totals(self, mark: Mark) -> tuple[int, int, int]:
        # Day 1 was a Monday.
        is_this_week = (mark.day - 1) // 7 == (self._today - 1) // 7
        return mark.that_day * (mark.day == self._today), mark.that_week * is_this_week, mark.all_time
