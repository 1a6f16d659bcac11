"""A player's totals by day, by week and in all. Days are local dates' ordinals; weeks start on Monday."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from cardhall_server.model.state import Mark, Player
from cardhall_shared.protocol.views import Period
from cardhall_shared.solitaire.rules import Preset

# A machine with a wrong date may come back to a day that it has left.
_DAYS_SET_ASIDE = 3
# Where least is best, a mark is what the figure falls short of this by, so that every board ranks alike.
_CEILING = 10**12

DAILY = "daily"
DAILY_MOVES = "daily moves"

Combining = Callable[[int, int], int]


class BoardKey(NamedTuple):
    contest: str  # one of the wire's, the day's two, or one from `fastest` or `fewest`
    period: Period
    which: int  # day or week


def fastest(preset: Preset) -> str:
    return f"fastest {preset}"


def fewest(preset: Preset) -> str:
    return f"fewest {preset}"


def inverted(value: int) -> int:
    """A time or a count of moves as a mark, and back."""
    return _CEILING - value


def boards_on(day: int, contest: str) -> tuple[BoardKey, ...]:
    # Day 1 was a Monday.
    return (
        BoardKey(contest, "today", day),
        BoardKey(contest, "week", (day - 1) // 7),
        BoardKey(contest, "all_time", 0),
    )


def totals(player: Player, contest: str) -> dict[BoardKey, int]:
    found: dict[BoardKey, int] = {}
    if mark := player.marks.get(contest):
        for day, that_day, that_week in reversed(_days(mark)):
            found.update(zip(boards_on(day, contest), (that_day, that_week, mark.all_time), strict=True))
    return found


def add(player: Player, contest: str, today: int, amount: int, how: Combining = operator.add) -> None:
    so_far, mark = totals(player, contest), player.marks.get(contest)
    day, week, all_time = [how(so_far.get(board, 0), amount) for board in boards_on(today, contest)]
    others = [each for each in _days(mark) if each[0] != today] if mark else []
    player.marks[contest] = Mark(today, day, week, all_time, tuple(others[:_DAYS_SET_ASIDE]))


def _days(mark: Mark) -> list[tuple[int, int, int]]:
    return [(mark.day, mark.that_day, mark.that_week), *mark.set_aside]
