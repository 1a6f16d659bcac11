"""Finds the move after which a game could no longer be won.

A lost position leads only to lost ones, so a game is a stretch of winnable positions and then a stretch of
lost ones, and bisection finds the border. A position that the solver cannot decide is stepped round.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.moves import Move
from cardhall_shared.solver.solve import Solution

MOST_UNDECIDED = 6


class Findings(Struct, frozen=True):
    """Only what is proven. A position is named by how many moves led to it."""

    last_winnable: int | None = None
    first_lost: int | None = None
    win: tuple[Move, ...] = ()  # from the deal, by way of `last_winnable`

    @property
    def losing_move(self) -> int | None:
        """Counted from 1. The game could be won before it, and not after it."""
        return self.first_lost if self.first_lost and self.last_winnable == self.first_lost - 1 else None


def find_turning_point(start: Board, moves: Sequence[Move], solve: Callable[[Board], Solution]) -> Findings:
    """`solve` sets the budget for each position."""
    boards = list(accumulate(moves, apply, initial=start))
    findings, untried, undecided = Findings(), list(range(len(boards))), 0
    # Many games are given up while they can still be won, and then the last position tells all.
    step = len(moves)
    while True:
        solution = solve(boards[step])
        if solution.winnable:
            findings = replace(findings, last_winnable=step, win=(*moves[:step], *solution.moves))
            untried = [each for each in untried if each > step]
        elif solution.winnable is False:
            findings = replace(findings, first_lost=step)
            untried = [each for each in untried if each < step]
        else:
            undecided += 1
            untried.remove(step)
        if not untried or undecided == MOST_UNDECIDED:
            return findings
        # A neighbour of an undecided position is likely to be as hard, so look elsewhere first.
        share = (1 / 2, 1 / 4, 3 / 4)[undecided % 3 if solution.winnable is None else 0]
        step = untried[int(len(untried) * share)]
