"""The CPU from the start of `cardhall kiosk` to its first frame, beside that of a bare Arcade window.

The two take turns, on the full screen, and each figure is a median. CPU counts every thread and child.
Both have their bytecode, as after an install. A first frame may only say that the dealer is being sought,
so the front page is timed too.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.bench._film import Film, kiosk_of
from tests.support.processes import DealerProcess

STARTS = 7
MOST = 1.5


def start(arguments, screen, environment):
    """CPU to the first frame, then CPU and time to that screen."""
    with Film(*arguments, environment=environment) as film:
        first = film.next()
        ready = first if first.screen == screen else film.next(lambda frame: frame.screen == screen)
        return first.cpu_s, ready.cpu_s, ready.at_s - film.began_s


def main():
    with tempfile.TemporaryDirectory() as scratch, DealerProcess(Path(scratch) / "hall") as dealer:
        compiled = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
        turns = [
            (*start((), "bare", compiled), *start(kiosk_of(dealer), "welcome", compiled))
            for _ in range(1 + STARTS)
        ][1:]
    bare_s, _, bare_wait_s, first_s, front_s, wait_s = map(median, zip(*turns, strict=True))
    print(
        f"start: {first_s:.2f} s of CPU to the first frame, against {bare_s:.2f} bare:"
        f" {first_s / bare_s:.2f} times (target: at most {MOST})\n"
        f"to the front page: {front_s / bare_s:.2f} times,"
        f" and a wait of {wait_s:.2f} s against {bare_wait_s:.2f}"
    )
    sys.exit(int(first_s > MOST * bare_s))


if __name__ == "__main__":
    main()
