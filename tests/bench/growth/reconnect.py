"""The dealer is killed in mid-round and started again, and every kiosk comes back to its seat."""

from functools import partial
from time import perf_counter

from tests.bench.growth.trial import WITHIN, compare
from tests.bench.rig import meter
from tests.bench.rig.blackjack import seat
from tests.bench.rig.crowd import Crowd
from tests.bench.rig.dealer import running_dealer
from tests.bench.rig.pace import Pace, warm_up


def findings(trial):
    sizes = trial.sizes(100)
    measures = {
        "start_s": ("start-up, s", None),
        "back_s": ("from then until all have a view, s", None),
        "cpu_us": ("CPU for each kiosk, µs", WITHIN),
    }
    return compare("Restart", sizes, "kiosks", trial.medians(sizes, partial(_restart, trial)), measures)


def _restart(trial, kiosks):
    with Crowd() as crowd, running_dealer(trial.scratch) as dealer:
        tables = seat(crowd, dealer.data, kiosks)
        warm_up(crowd, dealer.process.pid, tables, 0.2)
        away = [kiosk for table in tables for kiosk in table.kiosks.values()]
        loads_before = away[0].update.serial[0]

        def all_are_back():
            while away and away[-1].update.serial[0] > loads_before:
                away.pop()
            return not away

        dealer.kill()
        crowd.reactor.run_for(1)
        began = perf_counter()
        pid = dealer.start().process.pid
        ready, cpu = perf_counter(), meter.own_cpu_seconds(pid)
        crowd.reactor.run_until(all_are_back, "the kiosks to come back")
        back, cpu = perf_counter(), meter.own_cpu_seconds(pid) - cpu
        Pace(crowd.reactor, tables, None).finish()  # every table must take its next move
        return {"start_s": ready - began, "back_s": back - ready, "cpu_us": 1e6 * cpu / kiosks}
