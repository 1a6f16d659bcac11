"""The tables' p99, alone and then beside other work, in one dealer and for as long as that work lasts."""

import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from random import Random
from time import perf_counter

from tests.bench.growth.history import USUAL_ROUNDS
from tests.bench.growth.old_hall import credentials, go_home, hall_of, open_hall, played_hall
from tests.bench.growth.trial import RATE, Finding
from tests.bench.rig import meter
from tests.bench.rig.blackjack import seat
from tests.bench.rig.crowd import Crowd
from tests.bench.rig.kiosks import admit, ask_each
from tests.bench.rig.pace import measure, warm_up
from tests.bench.rig.results import median_of
from tests.support.processes import CARDHALL

_CLIENTS = 98
_DOUBLE = 2


def backup(trial):
    for rounds, repeats in zip(trial.sizes(USUAL_ROUNDS), (trial.repeats, 1), strict=True):
        data = hall_of(trial.scratch, rounds)
        pairs = [alone_then_beside(trial, data, _Backup) for _ in range(repeats)]
        yield finding(f"a backup of {rounds:,} rounds", pairs)


def rush(trial):
    for people, repeats in zip(trial.sizes(100), (trial.repeats, 1), strict=True):
        yield finding(f"{people:,} sign-ins at once", _in_fresh_halls(trial, repeats, partial(_Rush, people)))


def solver(trial):
    pairs = _in_fresh_halls(trial, trial.repeats, partial(_Solving, trial.seconds))
    busy = min(beside["child_cores"] for _, beside in pairs)
    yield finding(f"the solver, on {busy:.2f} of a core", pairs)


def _in_fresh_halls(trial, repeats, make_work):
    pairs = []
    for _ in range(repeats):
        with _copy_of(played_hall(trial.scratch)) as data:
            pairs.append(alone_then_beside(trial, data, make_work))
    return pairs


@contextmanager
def _copy_of(data):
    yield shutil.copytree(data, copy := data.with_name("copy"))
    shutil.rmtree(copy)


def alone_then_beside(trial, data, make_work):
    with open_hall(data) as dealer, Crowd() as crowd:
        pid, tables = dealer.process.pid, seat(crowd, data, _CLIENTS)
        work = make_work(crowd, data)
        warm_up(crowd, pid, tables, 1)
        alone = measure(crowd, pid, tables, RATE, trial.seconds)
        children = meter.cpu_seconds(pid) - meter.own_cpu_seconds(pid)
        crowd.reactor.at(perf_counter() + 0.1, work.begin)
        beside = measure(crowd, pid, tables, RATE, 0.2, until=work.is_over)
        children = meter.cpu_seconds(pid) - meter.own_cpu_seconds(pid) - children
        go_home(crowd, tables)
    return alone, {**beside, "child_cores": children / beside["seconds"]}


def finding(what, pairs):
    alone, beside = map(median_of, zip(*pairs, strict=True))
    withheld = alone["latency_withheld"] or beside["latency_withheld"]
    compared = f"alone, and for {beside['seconds']:.0f} s beside it" + (f" ({withheld})" if withheld else "")
    figures, behind = (alone["p99_ms"], beside["p99_ms"]), beside["latency_withheld"] == "fell behind"
    return Finding(f"Tables' p99, ms: {what}", compared, *figures, _DOUBLE, second_fell_behind=behind)


class _Backup:
    def __init__(self, crowd, data):
        self._crowd, self._data, self._process = crowd, data, None
        self._file = data.with_name("backup.zip")
        crowd.callback(self._file.unlink, missing_ok=True)

    def begin(self):
        command = [*CARDHALL, "backup", "--data", self._data, "--to", self._file]
        self._process = self._crowd.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        self._crowd.callback(self._process.kill)

    def is_over(self):
        assert not self._process.poll(), "The backup failed."
        return self._process.returncode == 0


class _Rush:
    """All tap within a second, and anyone who is told to try again does so a few seconds later."""

    def __init__(self, people, crowd, data):
        self._reactor, self._random = crowd.reactor, Random(0)
        self._waiting = dict(enumerate(admit(crowd, data, people)))

    def begin(self):
        for number in self._waiting:
            self._tap_later(number, 0, 1)

    def is_over(self):
        return not self._waiting

    def _tap_later(self, number, least_s, most_s):
        action, answered = {"type": "SignIn", **credentials(number)}, partial(self._answered, number)
        tap = partial(self._waiting[number].ask, action, answered, may_be_refused=True)
        self._reactor.at(perf_counter() + self._random.uniform(least_s, most_s), tap)

    def _answered(self, number):
        if refusal := self._waiting[number].refusal:
            assert "try again in a moment" in refusal, refusal
            self._tap_later(number, 1, 4)
        else:
            del self._waiting[number]


class _Solving:
    """A player for each preset asks for new deals faster than they can be proven."""

    _PRESETS = ("house", "classic", "easy")

    def __init__(self, seconds, crowd, data):
        self._seconds, self._reactor, self._ends = seconds, crowd.reactor, None
        self._kiosks = admit(crowd, data, len(self._PRESETS))
        ask_each(crowd, self._kiosks, {"type": "PlayAsGuest"})

    def begin(self):
        self._ends = perf_counter() + self._seconds
        for kiosk, preset in zip(self._kiosks, self._PRESETS, strict=True):
            kiosk.ask({"type": "PlaySolitaire", "preset": preset}, partial(self._deal_again, kiosk))

    def is_over(self):
        return perf_counter() > self._ends

    def _deal_again(self, kiosk):
        if not self.is_over():
            action = {"type": "ResetGame", "game": kiosk.view["game"]["id"]}
            ask = partial(kiosk.ask, action, partial(self._deal_again, kiosk))
            self._reactor.at(perf_counter() + 0.1, ask)
