"""Decides whether a position can be won by a player who knows every card."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.moves import Move
from cardhall_shared.solitaire.rules import Rules
from cardhall_shared.solver.deadlock import is_deadlocked
from cardhall_shared.solver.game import Game
from cardhall_shared.solver.line import line_of
from cardhall_shared.solver.search import Search

# Positions remembered plus positions waiting, which is what bounds memory.
MOST_HELD = 400_000
_POSITIONS_A_TURN = 250


class Solution(Struct, frozen=True):
    winnable: bool | None  # None if undecided
    moves: tuple[Move, ...] = ()  # a win, when there is one
    positions: int = 0  # how many were examined


def solve(
    board: Board, *, max_positions: int = 10**9, should_stop: Callable[[], bool] = lambda: False
) -> Solution:
    """Searches until it knows, a limit is reached or its memory is full.

    `should_stop` is asked every few milliseconds. Without it, the same board always gives the same solution.
    """
    if board.won:
        return Solution(True)
    if is_deadlocked(board):
        return Solution(False)
    exact = Search(Game(board))
    searches = deque([exact, *(Search(Game(replace(board, rules=each))) for each in _looser(board.rules))])
    examined = 0
    while examined < max_positions and not should_stop() and _have_room(searches):
        search = searches.popleft()
        examined += search.advance(min(_POSITIONS_A_TURN, max_positions - examined))
        if search.win:
            if search is exact:
                return Solution(True, line_of(board, search.win), examined)
        elif search.waiting:
            searches.append(search)
        else:
            return Solution(False, positions=examined)
    return Solution(None, positions=examined)


def _have_room(searches: Iterable[Search]) -> bool:
    return sum(len(search.memory) + search.waiting for search in searches) < MOST_HELD


def _looser(rules: Rules) -> list[Rules]:
    """Rules that allow all that these do, but have far fewer positions: a loss under them is a loss here."""
    looser = (replace(rules, partial_runs=True, draw=1), replace(rules, partial_runs=True))
    return [each for each in dict.fromkeys(looser) if each != rules]
