"""Many seeds of the fault simulation, on all cores: `./run soak faults [SEEDS [FIRST]]`.

The real hall, store and links run with no sockets, for a minute of game time a seed. Messages are lost,
doubled, delayed and reordered; the dealer crashes; commits fail; clocks jump; and kiosks die. After each
step, chips sum to zero, each acknowledged request is on disk once, and no room is stuck. Once the faults
stop, all viewers must agree and `audit` must pass.
"""

import multiprocessing
import sys
from collections import Counter

from cardhall_shared.commands.progress import with_progress
from tests.simulation.promises import run_seed


def attempt(number):
    try:
        return run_seed(number)
    except Exception as error:
        print(f"Seed {number}: {error!r}", flush=True)
        return Counter(seeds_that_failed=1)


def main(seeds=500, first=0):
    with multiprocessing.Pool() as pool:
        results = pool.imap_unordered(attempt, range(first, first + seeds))
        totals = sum(with_progress(results, seeds, "Simulating"), Counter())
    for name, times in sorted(totals.items()):
        print(f"{times:>12,} {name.replace('_', ' ')}")
    print(f"{seeds - totals['seeds_that_failed']} of {seeds} seeds broke no promise.")
    return bool(totals["seeds_that_failed"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
