"""The real `cardhall serve`, on a fresh copy of a hall whose deals are already stocked."""

import shutil
import sqlite3
import sys
import time
from contextlib import closing, contextmanager

from cardhall_shared.folder import Folder
from tests.bench.rig import meter
from tests.bench.rig.kiosks import SETTINGS
from tests.support.processes import CARDHALL, DealerProcess, wait_for

# The first signal starts the profiler, and the second saves what it saw.
_PROFILED = """
import cProfile, signal
from cardhall_shared.commands.main import main
profile = cProfile.Profile()
signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
signal.signal(signal.SIGUSR2, lambda *_: profile.dump_stats({path!r}))
main()
"""


def profiled(path):
    return [sys.executable, "-c", _PROFILED.format(path=str(path))]


def wait_until_idle(pid, reactor=None):
    """The solver has finished once nothing has wanted a core for a while.

    With a reactor, its kiosks go on pinging, so only the dealer's children are waited for.
    """
    pause = reactor.run_for if reactor else time.sleep

    def is_busy():
        pause(0.02)
        return any(map(meter.is_running, meter.family(pid)[1 if reactor else 0 :]))

    def is_idle():
        return not any(is_busy() for _ in range(10))

    wait_for(is_idle, "the dealer to stock its deals", seconds=600)


def stocked_hall(scratch):
    """One deal short, so that each dealer starts its solver, whose memory then counts as in a real hall."""
    data = scratch / "stocked"
    if not data.exists():
        with DealerProcess(data, SETTINGS, command=CARDHALL) as dealer:
            wait_until_idle(dealer.process.pid)
        with closing(sqlite3.connect(Folder(data).database)) as db, db:
            db.execute("DELETE FROM stock WHERE rowid = (SELECT max(rowid) FROM stock)")
    return data


@contextmanager
def running_dealer(scratch, settings="", command=CARDHALL):
    data = shutil.copytree(stocked_hall(scratch), scratch / "hall")
    try:
        with DealerProcess(data, SETTINGS + settings, command) as dealer:
            wait_until_idle(dealer.process.pid)
            yield dealer
    finally:
        shutil.rmtree(data)
