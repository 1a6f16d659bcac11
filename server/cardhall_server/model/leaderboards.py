"""Leaderboards for today, this week and all time.

Only accounts are on them, and only for games begun as an account: a guest cannot look at a hand, or a deal,
and then decide whether it counts.
"""

import heapq
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from cardhall_server.model import marks
from cardhall_server.model.marks import BoardKey
from cardhall_server.model.players import Players
from cardhall_server.model.resting import Resting
from cardhall_server.model.state import Player
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.views import Best, Contest, FastestBoard, Leader, Leaderboard, Period, Tie
from cardhall_shared.solitaire.rules import PRESETS

_Ranking = tuple[tuple[Leader, ...], Tie | None]


class _Board:
    """The leaders are looked for again only when a change may have reached them."""

    def __init__(self) -> None:
        self.values: dict[int, int] = {}  # by player in memory, and only those above zero
        self.leaders: tuple[Leader, ...] | None = None  # None when stale
        self.tie: Tie | None = None
        self._least_listed = 1

    def put(self, player: int, value: int) -> None:
        if max(self.values.pop(player, 0), value) >= self._least_listed:
            self.leaders = None
        if value > 0:
            self.values[player] = value

    def find_leaders(self, players: Players, resting: list[tuple[int, str, str]]) -> None:
        top = heapq.nlargest(
            limits.LISTED_LEADERS, [*self.values.values(), *[value for value, *_ in resting]]
        )
        self._least_listed = least = top[-1] if len(top) == limits.LISTED_LEADERS else 1
        best = [
            (-value, players[each].name, players.emblem(each))
            for each, value in self.values.items()
            if value >= least
        ]
        best += [(-value, name, emblem) for value, name, emblem in resting if value >= least]
        self.tie = None
        if len(best) > limits.LISTED_LEADERS_WITH_TIES:
            above = [each for each in best if each[0] < -least]
            self.tie = Tie(len(above) + 1, min(len(best) - len(above), limits.COUNTED_IN_A_TIE), least)
            best = above
        self.leaders = tuple(
            Leader(1 + top.index(-minus), name, -minus, emblem) for minus, name, emblem in sorted(best)
        )


class Leaderboards:
    def __init__(self, players: Players, resting: Resting, today: int) -> None:
        self.boards: tuple[Leaderboard, ...] = ()
        self.fastest: tuple[FastestBoard, ...] = ()
        self.daily: _Ranking = (), None
        self._was_searched = False  # since the last refresh
        self._players = players
        self._resting = resting
        self._today = today
        self._day_of_the_deal = 0
        self._start_afresh()

    def add(
        self,
        player_id: int,
        contest: str,
        amount: int,
        day: int | None = None,
        how: marks.Combining = operator.add,
    ) -> None:
        """`day` is the one that it counts for, if not today."""
        player = self._players[player_id]
        if player.kind != "account":  # erased since the game began
            return
        if player_id not in self._entered:
            self._enter(player, *player.marks)
        marks.add(player, contest, day or self._today, amount, how)
        self._players.save(player)
        self._enter(player, contest)

    def offer(self, player_id: int, contest: str, figure: int, day: int | None = None) -> None:
        """In a contest where least is best."""
        self.add(player_id, contest, marks.inverted(figure), day, max)

    def best(self, contest: str) -> Best | None:
        """Of the deal of the day, or else of all time."""
        leaders, tie = self._least_first(self._keys[contest][-1])
        return Best(leaders[0].value, leaders[0].name) if leaders else Best(tie.value) if tie else None

    def review(self, player: Player) -> None:
        """After a change of name or emblem, a ban or its end."""
        self._enter(player, *player.marks)
        for key, board in self._boards.items():
            if key.contest in player.marks:
                board.leaders = None

    def forget(self, player: int) -> None:
        """They have left memory, and their totals are on disk."""
        self._entered.discard(player)
        for board in self._boards.values():
            board.values.pop(player, None)

    def set_day(self, today: int) -> None:
        if today != self._today:
            self._today = today
            self._start_afresh()

    def set_day_of_the_deal(self, day: int) -> None:
        """It need not turn at midnight."""
        if day != self._day_of_the_deal:
            self._day_of_the_deal = day
            self._start_afresh()

    def refresh(self) -> bool:
        """Whether the boards have changed."""
        if not self._was_searched and all(board.leaders is not None for board in self._boards.values()):
            return False
        before = self.boards, self.fastest, self.daily
        self.boards = tuple(
            Leaderboard(contest, period, *ranking)
            for contest in get_args(Contest)
            for period, ranking in self._filled(contest, self._most_first)
        )
        self.fastest = tuple(
            FastestBoard(preset, period, *ranking)
            for preset in PRESETS
            for period, ranking in self._filled(marks.fastest(preset), self._least_first)
        )
        self.daily = self._least_first(self._keys[marks.DAILY][0])
        for contest in (*map(marks.fewest, PRESETS), marks.DAILY_MOVES):
            self.best(contest)
        self._was_searched = False
        return (self.boards, self.fastest, self.daily) != before

    def _filled(self, contest: str, rank: Callable[[BoardKey], _Ranking]) -> list[tuple[Period, _Ranking]]:
        rankings = [(key.period, rank(key)) for key in self._keys[contest]]
        return [(period, ranking) for period, ranking in rankings if any(ranking)]

    def _most_first(self, key: BoardKey) -> _Ranking:
        if (board := self._boards[key]).leaders is None:
            board.find_leaders(self._players, self._resting_leaders(key))
            self._was_searched = True
        return board.leaders or (), board.tie

    def _least_first(self, key: BoardKey) -> _Ranking:
        leaders, tie = self._most_first(key)
        return (
            tuple(replace(each, value=marks.inverted(each.value)) for each in leaders),
            replace(tie, value=marks.inverted(tie.value)) if tie else None,
        )

    def _resting_leaders(self, key: BoardKey) -> list[tuple[int, str, str]]:
        with suppress(Refused):  # damage, of which the staff have been told
            return self._resting.leaders(key, but_for=self._entered)
        return []

    def _start_afresh(self) -> None:
        contests = [*get_args(Contest), *map(marks.fastest, PRESETS)]
        self._keys = {contest: marks.boards_on(self._today, contest) for contest in contests}
        self._keys |= {each: (BoardKey(each, "all_time", 0),) for each in map(marks.fewest, PRESETS)}
        for each in (marks.DAILY, marks.DAILY_MOVES):
            self._keys[each] = (BoardKey(each, "today", self._day_of_the_deal),)
        self._boards = {key: _Board() for keys in self._keys.values() for key in keys}
        self._was_searched = False
        self._entered: set[int] = set()  # whose totals on disk may be out of date
        for player in self._players:
            self._enter(player, *player.marks)

    def _enter(self, player: Player, *contests: str) -> None:
        self._entered.add(player.id)
        for contest in contests:
            totals = {} if player.banned else marks.totals(player, contest)
            for key in self._keys[contest]:
                self._boards[key].put(player.id, totals.get(key, 0))
