"""Proves and grades deals in a process of its own, where the search cannot hold up the dealer's loop.

It reads a preset and a seed on each line, and ends when its input closes, however the dealer ends.
"""

import logging
import os
import subprocess
import sys
import time
from contextlib import suppress
from typing import cast

from cardhall_server.model.deal_pool import DealTried, ProveDeal
from cardhall_shared.machine import give_way
from cardhall_shared.solitaire.rules import Grade, Preset

_log = logging.getLogger(__name__)

_AFTER_FAILURE_S = 1


class Prover:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def run(self, job: ProveDeal) -> DealTried:
        """Blocks. If the process fails, this deal is passed over and the next gets a new one."""
        try:
            answer = self._ask(f"{job.preset} {job.seed.hex()}")
        except OSError as error:
            _log.error("A deal could not be proven: %s", error)
            time.sleep(_AFTER_FAILURE_S)
            answer = ""
        return DealTried(job, cast("Grade | None", answer.strip() or None))

    def _ask(self, question: str) -> str:
        if self._process is None or self._process.poll() is not None:
            # A session of its own keeps a terminal's Ctrl-C, which is for the dealer, away from it.
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True
            )
        assert self._process.stdout is not None
        print(question, file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise OSError("the prover has stopped")
        return answer

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


def _serve() -> None:
    from cardhall_shared.solver.grading import winnable_grade

    give_way()
    for line in sys.stdin:
        preset, seed = line.split()
        grade = winnable_grade(bytes.fromhex(seed), cast(Preset, preset))
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), f"{grade or ''}\n".encode())


if __name__ == "__main__":
    _serve()
