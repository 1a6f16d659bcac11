"""The load, which has one shape for every server, and what it measures.

A table has one move in flight, made by whichever seat's turn it is. It is anything with `move(acknowledged)`.
Flat out, a table's next move is due when its last is acknowledged. At a steady rate, moves fall due evenly
and go round the tables; one that finds its table busy waits, and the wait counts as latency.
"""

import gc
import time
from collections import deque
from functools import partial
from time import perf_counter

from tests.bench.rig import meter

# Of one core. Past this, a latency says more about the generator than about the server.
SATURATED = 0.85
# With more than this much work waiting at the end, a latency only says how long the run was.
BEHIND_S = 0.1

_ROUND_MOVES = 17


class Traffic:
    """What the clients have been sent, and the pings that they have exchanged."""

    def __init__(self):
        self.views = self.view_bytes = self.pings = 0


class Pace:
    def __init__(self, reactor, tables, rate):
        self.latencies = []
        self.lateness = []  # the generator's own, in sending a move to a table that was free
        self._reactor = reactor
        self._rate = rate
        self._lanes = [(table, deque()) for table in tables]
        self._stopped = False
        self._began = perf_counter()
        self._fallen_due = 0
        if rate:
            self._fall_due()
        else:
            for table, waiting in self._lanes:
                waiting.append(self._began)
                table.move(partial(self._acknowledged, table, waiting))

    @property
    def is_behind(self):
        return bool(self._rate) and self._fallen_due - len(self.latencies) > 1 + BEHIND_S * self._rate

    def finish(self):
        """Moves that are waiting are still played, or the slowest would be left out, unless far behind."""
        self._stopped = True
        if self.is_behind:
            for _, waiting in self._lanes:
                while len(waiting) > 1:
                    waiting.pop()
        self._reactor.run_until(lambda: not any(waiting for _, waiting in self._lanes), "an answer", 30)

    def _fall_due(self):
        now = perf_counter()
        while not self._stopped:
            if (due := self._began + self._fallen_due / self._rate) > now:
                self._reactor.at(due, self._fall_due)
                return
            table, waiting = self._lanes[self._fallen_due % len(self._lanes)]
            self._fallen_due += 1
            waiting.append(due)
            if len(waiting) == 1:
                self.lateness.append(perf_counter() - due)
                table.move(partial(self._acknowledged, table, waiting))

    def _acknowledged(self, table, waiting):
        now = perf_counter()
        self.latencies.append(now - waiting.popleft())
        if not self._rate and not self._stopped:
            waiting.append(now)
        if waiting:
            table.move(partial(self._acknowledged, table, waiting))


def warm_up(crowd, pid, tables, seconds):
    """Flat out. Then each table is left at another point in its round, or all would deal at once."""
    measure(crowd, pid, tables, None, seconds)
    for head_start in range(1, min(len(tables), _ROUND_MOVES)):
        ahead = [table for number, table in enumerate(tables) if number % _ROUND_MOVES >= head_start]
        Pace(crowd.reactor, ahead, None).finish()


def measure(crowd, pid, tables, rate, seconds, until=None):
    """Plays for so long, and then on `until` a condition holds. With no rate, it plays flat out."""
    reactor, traffic = crowd.reactor, crowd.traffic
    gc.disable()
    try:
        cpu, main_cpu, written = (
            meter.cpu_seconds(pid),
            meter.main_thread_seconds(pid),
            meter.bytes_written(pid),
        )
        reactor.run_for(0.02)  # the pings that fell due while /proc was being read
        traffic.views = traffic.view_bytes = traffic.pings = 0
        began, own_cpu, all_cpu = perf_counter(), time.process_time(), meter.machine_seconds()
        pace = Pace(reactor, tables, rate)
        reactor.run_for(seconds)
        if until:
            reactor.run_until(until, "the work beside the tables", 600)
        fell_behind = pace.is_behind
        pace.finish()
    finally:
        gc.enable()
    took, own_cpu = perf_counter() - began, time.process_time() - own_cpu
    all_cpu, main_cpu = meter.machine_seconds() - all_cpu, meter.main_thread_seconds(pid) - main_cpu
    cpu, moves = meter.cpu_seconds(pid) - cpu, len(pace.latencies)
    withheld = "generator saturated" if own_cpu / took > SATURATED else "fell behind" if fell_behind else None
    return {
        "moves": moves,
        "seconds": took,
        "moves_a_second": moves / took,
        "cpu_us": 1e6 * cpu / moves,
        "main_thread_cpu_us": 1e6 * main_cpu / moves,
        "p50_ms": None if withheld else percentile_ms(pace.latencies, 50),
        "p99_ms": None if withheld else percentile_ms(pace.latencies, 99),
        "latency_withheld": withheld,
        "memory_mb": meter.memory_mb(pid),
        "written_bytes_a_move": (meter.bytes_written(pid) - written) / moves,
        "views_a_move": traffic.views / moves,
        "view_bytes": traffic.view_bytes / max(1, traffic.views),
        "pings_a_move": traffic.pings / moves,
        "generator_cores": own_cpu / took,
        "generator_late_p99_ms": percentile_ms(pace.lateness or [0], 99),
        "other_cores": max(0, all_cpu - cpu - own_cpu) / took,
    }


def percentile_ms(seconds, percent):
    return 1000 * sorted(seconds)[len(seconds) * percent // 100]
