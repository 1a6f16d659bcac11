"""A hall where nobody plays: a wall is on, and the kiosks sit in the lobby."""

from datetime import datetime, timedelta
from time import perf_counter

from tests.bench.growth.trial import Finding
from tests.bench.rig import meter
from tests.bench.rig.crowd import Crowd
from tests.bench.rig.dealer import running_dealer, wait_until_idle
from tests.bench.rig.kiosks import admit

_PROGRAMME = """
[[programme]]
name = "Deal of the day"
format = "open"
hours = 24
deals = 1

[[programme]]
name = "Later"
at = "{later:%H:%M}"
"""


def findings(trial):
    sizes, programme = trial.sizes(10), _PROGRAMME.format(later=datetime.now() + timedelta(hours=6))
    for subject, settings in (("Idle", ""), ("Idle, with a programme and an open event", programme)):
        cpu, written = zip(*[_idle(trial, settings, kiosks) for kiosks in sizes], strict=True)
        compared = f"{sizes[0]} and {sizes[1]} kiosks"
        yield Finding(f"{subject}: CPU, % of a core", compared, *cpu)
        yield Finding(f"{subject}: bytes written a second", compared, *written, most_each=0)


def _idle(trial, settings, how_many):
    with Crowd() as crowd, running_dealer(trial.scratch, settings) as dealer:
        pid, reactor = dealer.process.pid, crowd.reactor
        admit(crowd, dealer.data, 1, role="wall")
        kiosk, *_ = admit(crowd, dealer.data, how_many)
        if settings:
            reactor.run_until(lambda: kiosk.view["tournaments"] and kiosk.view["programme"], "the programme")
        reactor.run_for(2)
        wait_until_idle(pid, reactor)
        began, cpu, written = perf_counter(), meter.cpu_seconds(pid), meter.bytes_written(pid)
        reactor.run_for(2 * trial.seconds)
        took = perf_counter() - began
        return 100 * (meter.cpu_seconds(pid) - cpu) / took, (meter.bytes_written(pid) - written) / took
