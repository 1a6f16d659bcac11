"""A hall that is a year old: its chores and questions beside play, its start, and a stall."""

import signal
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from time import perf_counter

from cardhall_server.store.backups import save_backup
from cardhall_shared.folder import Folder
from tests.bench.growth.beside import alone_then_beside, finding
from tests.bench.growth.old_hall import hall_with
from tests.bench.growth.trial import WITHIN, Finding, compare
from tests.bench.rig import meter
from tests.bench.rig.crowd import Crowd
from tests.bench.rig.kiosks import SETTINGS, admit
from tests.support.processes import CARDHALL, QUICK_DEALER, DealerProcess

_ASK_EVERY_S = 0.25
_STALL_S = 20
_STALLS_ON_A_SIGNAL = f"import signal, time; signal.signal(signal.SIGUSR1, lambda *_: time.sleep({_STALL_S}))"


def year(trial):
    nights, accounts = 365 // trial.shrink, 40_000 // trial.shrink
    data = hall_with(trial.scratch, accounts, nights)
    (backup := trial.scratch / "year.zip").unlink(missing_ok=True)
    save_backup(Folder(data), backup)
    sizes_mb = [path.stat().st_size / 10**6 for path in (Folder(data).database, backup)]
    yield Finding(f"Disk for {nights} nights of 2,000 rounds, MB", "the database, and a backup", *sizes_mb)
    night = str(date.today() - timedelta(2))
    for what, work in {
        "a day's report": partial(_Asking, trial.seconds, {"type": "ReadDay", "date": night}),
        f"a search of {accounts:,}": partial(_Asking, trial.seconds, {"type": "FindPlayers", "text": "er 1"}),
        "pruning a night": _Pruning,
    }.items():
        pairs = [alone_then_beside(trial, data, work) for _ in range(trial.repeats)]
        yield finding(f"{what}, after {nights} nights", pairs)


def accounts(trial):
    def start(data):
        began = perf_counter()
        with DealerProcess(data, SETTINGS, command=CARDHALL) as dealer:
            start_s, cpu_us = perf_counter() - began, 1e6 * meter.own_cpu_seconds(dealer.process.pid)
            return {"start_s": start_s, "cpu_us": cpu_us, "memory_mb": _memory_mb(dealer, "VmRSS")}

    sizes = 1000, 50_000 // trial.shrink
    runs = trial.medians([hall_with(trial.scratch, size) for size in sizes], start)
    measures = {
        "start_s": ("start-up, s", WITHIN),
        "cpu_us": ("its CPU, µs", WITHIN),
        "memory_mb": ("memory, MB", WITHIN),
    }
    return compare("Accounts", sizes, "accounts", runs, measures)


def stall(trial):
    kiosks, command = 2500 // trial.shrink, [sys.executable, "-c", _STALLS_ON_A_SIGNAL + QUICK_DEALER[-1]]
    with DealerProcess(trial.scratch / "stall", SETTINGS, command) as dealer, Crowd() as crowd:
        admit(crowd, dealer.data, kiosks)
        crowd.reactor.run_for(3)
        before_mb = _memory_mb(dealer, "VmHWM")
        dealer.process.send_signal(signal.SIGUSR1)
        crowd.reactor.run_for(_STALL_S + 3)
        compared = f"{kiosks:,} kiosks, before and after {_STALL_S} s"
        yield Finding(
            "Stall: peak memory, MB", compared, before_mb, _memory_mb(dealer, "VmHWM"), most_each=512
        )


def _memory_mb(dealer, field):
    return meter.field(dealer.process.pid, "status", field) / 1024


class _Asking:
    """An admin asks four times a second, so that the answers' cost shows in the p99."""

    def __init__(self, seconds, question, crowd, data):
        self._seconds, self._question, self._reactor, self._ends = seconds, question, crowd.reactor, None
        (self._admin,) = admit(crowd, data, 1, role="admin")

    def begin(self):
        self._ends = perf_counter() + self._seconds
        self._ask()

    def is_over(self):
        return perf_counter() > self._ends

    def _ask(self):
        if not self.is_over():
            self._admin.ask(
                self._question, partial(self._reactor.at, perf_counter() + _ASK_EVERY_S, self._ask)
            )


class _Pruning:
    """The settings are changed to keep one night less."""

    def __init__(self, crowd, data):
        self._folder, self._reactor, self._is_over = Folder(data), crowd.reactor, False
        (self._admin,) = admit(crowd, data, 1, role="admin")
        self._db = crowd.enter_context(closing(sqlite3.connect(self._folder.database)))
        (_, (self._last_to_go,), *self._later) = self._db.execute("SELECT games_before FROM days ORDER BY id")

    def begin(self):
        self._folder.settings.write_text(f"history_days = {len(self._later)}\n{SETTINGS}")
        self._admin.ask({"type": "Reload"}, self._look)

    def is_over(self):
        return self._is_over

    def _look(self):
        self._is_over = self._db.execute("SELECT min(id) FROM games").fetchall()[0][0] > self._last_to_go
        if not self._is_over:
            self._reactor.at(perf_counter() + 0.2, self._look)
