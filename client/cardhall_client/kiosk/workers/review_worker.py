"""Has the solver go over a finished game, in a process of its own."""

import time
from collections.abc import Sequence
from functools import partial

from cardhall_client.kiosk.workers.odds_worker import ADVICE
from cardhall_shared.child import Worker
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.moves import Move
from cardhall_shared.solver.solve import solve
from cardhall_shared.solver.turning_point import Findings, find_turning_point

BUDGET_S = 30
MOST_POSITIONS = 100_000  # for each board that is looked at


class ReviewWorker:
    def __init__(self, start: Board, moves: Sequence[Move]) -> None:
        ADVICE.stop()  # its process may be lingering, and a kiosk has the memory for only one
        self._worker = Worker(niceness=5)
        self._findings = self._worker.submit(_analyse, start, moves)

    def findings(self) -> Findings | None:
        """None while it is still at work. A process that has died has proven nothing."""
        if not self._findings.done():
            return None
        return Findings() if self._findings.exception() else self._findings.result()

    def stop(self) -> None:
        self._worker.stop()


def _analyse(start: Board, moves: Sequence[Move]) -> Findings:
    deadline_s = time.monotonic() + BUDGET_S
    bounded = partial(solve, max_positions=MOST_POSITIONS, should_stop=lambda: time.monotonic() > deadline_s)
    return find_turning_point(start, moves, bounded)
