"""Has the solver go over a finished game, in a process of its own.

A thread would not do: every call to OpenGL gives up the interpreter's lock, and would queue to get it back.
"""

import multiprocessing
import os
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.moves import Move
from cardhall_shared.solver.solve import solve
from cardhall_shared.solver.turning_point import Findings, find_turning_point

BUDGET_S = 30
MOST_POSITIONS = 100_000  # for each board that is looked at


class ReviewWorker:
    def __init__(self, start: Board, moves: Sequence[Move]) -> None:
        # A forked child would share the window's GL context and the dealer's socket.
        context = multiprocessing.get_context("spawn")
        self._reports, report = context.Pipe(duplex=False)
        self._process = context.Process(target=_analyse, args=(start, moves, report), daemon=True)
        self._findings: Findings | None = None
        with report:
            self._process.start()

    def findings(self) -> Findings | None:
        """None while it is still at work. A process that has died has proven nothing."""
        if not self._reports.closed and self._reports.poll():
            try:
                self._findings = self._reports.recv()
            except EOFError:
                self._findings = Findings()
            self.stop()
        return self._findings

    def stop(self) -> None:
        if not self._reports.closed:
            self._process.kill()
            self._process.join()
            self._process.close()
            self._reports.close()


def _analyse(start: Board, moves: Sequence[Move], report: "Connection[Findings, None]") -> None:
    # Ctrl-C is the kiosk's to answer, and it takes this process with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    deadline_s = time.monotonic() + BUDGET_S
    bounded = partial(solve, max_positions=MOST_POSITIONS, should_stop=lambda: time.monotonic() > deadline_s)
    with suppress(BrokenPipeError):
        report.send(find_turning_point(start, moves, bounded))
