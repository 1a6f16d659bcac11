"""Decides whether a position can be won by a player who knows every card."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.moves import Move
from cardhall_shared.solitaire.rules import Rules
from cardhall_shared.solver.game import Game
from cardhall_shared.solver.line import line_of
from cardhall_shared.solver.search import Search

MOST_REMEMBERED = 400_000
_POSITIONS_A_TURN = 250


class Solution(Struct, frozen=True):
    winnable: bool | None  # None if undecided
    moves: tuple[Move, ...] = ()  # a win, when there is one
    positions: int = 0  # how many were examined


def solve(
    board: Board, *, max_positions: int | None = None, should_stop: Callable[[], bool] = lambda: False
) -> Solution:
    """Searches until it knows, a limit is reached or its memory is full.

    `should_stop` is asked every few milliseconds. Without it, the same board always gives the same solution.
    """
    if board.won:
        return Solution(True)
    exact = Search(Game(board))
    searches = [exact, *(Search(Game(replace(board, rules=rules))) for rules in _looser(board.rules))]
    examined = 0
    while True:
        for search in tuple(searches):
            turn = (
                _POSITIONS_A_TURN
                if max_positions is None
                else min(_POSITIONS_A_TURN, max_positions - examined)
            )
            if turn <= 0 or should_stop() or sum(each.remembered for each in searches) > MOST_REMEMBERED:
                return Solution(None, positions=examined)
            examined -= search.examined
            search.advance(turn)
            examined += search.examined
            if search.win and search is exact:
                return Solution(True, line_of(board, search.win), examined)
            if search.win:
                searches.remove(search)
            elif search.finished:
                return Solution(False, positions=examined)


def _looser(rules: Rules) -> list[Rules]:
    """Rules that allow all that these do, but have far fewer positions: a loss under them is a loss here."""
    looser = (replace(rules, partial_runs=True, draw=1), replace(rules, partial_runs=True))
    return [each for each in dict.fromkeys(looser) if each != rules]
