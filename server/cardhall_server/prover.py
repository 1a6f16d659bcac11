"""Proves and grades deals in a process of its own, where the search cannot hold up the dealer's loop.

It reads a preset and a seed on each line, and ends when its input closes, however the dealer ends.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import cast

from cardhall_server.stock import DealTried, ProveDeal
from cardhall_shared.solitaire.rules import Grade, Preset


class Prover:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def run(self, errand: ProveDeal) -> DealTried:
        """Blocks. If the process has died, this deal is passed over and the next gets a new one."""
        if self._process is None or self._process.poll() is not None:
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        assert self._process.stdout is not None
        with suppress(OSError):
            print(errand.preset, errand.seed.hex(), file=self._process.stdin, flush=True)
        return DealTried(errand, cast("Grade | None", self._process.stdout.readline().strip() or None))

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def _serve() -> None:
    from cardhall_shared.solver.grading import winnable_grade

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    for line in sys.stdin:
        preset, seed = line.split()
        grade = winnable_grade(bytes.fromhex(seed), cast(Preset, preset))
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), f"{grade or ''}\n".encode())


if __name__ == "__main__":
    _serve()
