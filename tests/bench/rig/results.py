"""The medians of the repeats, and the targets as ratios between them."""

import math
from collections import defaultdict
from statistics import median, mode

import click

from tests.bench.rig.session import figure, print_table, verdict

SERVERS = ["dealer", "floor", "boardgame.io", "colyseus"]

_SMALLEST, _LARGEST = 7, 1001
_QUIET_CORES = 0.15
_COLUMNS = {
    "Moves/s": "moves_a_second",
    "CPU µs": "cpu_us",
    "Least": "least_cpu_us",
    "Most": "most_cpu_us",
    "Main thread": "main_thread_cpu_us",
    "p50 ms": "p50_ms",
    "p99 ms": "p99_ms",
    "MB": "memory_mb",
    "View bytes": "view_bytes",
    "Pings/move": "pings_a_move",
    "Generator cores": "generator_cores",
}


def median_of(runs):
    """A withheld latency counts as the worst, so that leaving it out cannot flatter a server."""
    middle = dict(runs[0])
    for key in middle.keys() - {"server", "load", "latency_withheld"}:
        value = median(math.inf if run[key] is None else run[key] for run in runs)
        middle[key] = None if value == math.inf else value
    reasons = [run["latency_withheld"] for run in runs if run.get("latency_withheld")]
    middle["latency_withheld"] = mode(reasons) if reasons and middle["p99_ms"] is None else None
    middle["least_cpu_us"], middle["most_cpu_us"] = (
        pick(run["cpu_us"] for run in runs) for pick in (min, max)
    )
    return middle


def summarise(runs):
    alike = defaultdict(list)
    for run in runs:
        alike[run["load"], run["clients"], SERVERS.index(run["server"])].append(run)
    return [median_of(alike[key]) for key in sorted(alike)]


def targets(medians):
    found = []
    for other in medians:
        load, clients = other["load"], other["clients"]
        for dealer in medians:
            if (dealer["server"], dealer["load"], dealer["clients"]) == ("dealer", load, clients):
                found += [_target(dealer, other, *aim) for aim in _aims(other["server"], load, clients)]
    return found


def _aims(server, load, clients):
    """Each is a measure, and the most that the dealer's may be as a multiple of this server's."""
    memory = [("memory_mb", 1)] if clients == _LARGEST else []
    if server == "floor":
        return [("p50_ms", 2), ("p99_ms", 2)] if load == "steady" else [("cpu_us", 2)]
    if server == "boardgame.io":
        tail = [("p99_ms", 1)] if load == "steady" and clients in (_SMALLEST, _LARGEST) else []
        return [("cpu_us", 1), *tail, *memory]
    return memory if server == "colyseus" else []


def _target(dealer, other, measure, most):
    ratio = dealer[measure] / other[measure] if dealer[measure] and other[measure] else None
    only_dealer_fell_behind = dealer["latency_withheld"] == "fell behind" and other[measure]
    met = ratio <= most if ratio else False if only_dealer_fell_behind else None
    where = {"load": dealer["load"], "clients": dealer["clients"], "against": other["server"]}
    return {**where, "measure": measure, "ratio": ratio, "most": most, "met": met}


def print_results(machine, medians):
    click.echo(f"{machine}. CPU is for one move.")
    rows = [
        [
            *[row["load"], figure(row["clients"]), row["server"]],
            *[figure(row[key]) for key in _COLUMNS.values()],
            row["latency_withheld"] or "",
        ]
        for row in medians
    ]
    print_table(["Load", "Clients", "Server", *_COLUMNS, "No latency, as"], rows, words=3)
    names = {"cpu_us": "CPU", "p50_ms": "p50", "p99_ms": "p99", "memory_mb": "Memory"}
    rows = [
        [
            *[aim["load"], figure(aim["clients"]), f"{names[aim['measure']]}, dealer / {aim['against']}"],
            *[figure(aim["ratio"]), str(aim["most"]), verdict(aim["met"])],
        ]
        for aim in targets(medians)
    ]
    if rows:
        print_table(["Load", "Clients", "Measure", "Ratio", "At most", "Target"], rows, words=3)
    warn_if_busy(medians)


def warn_if_busy(runs):
    if (busiest := max((run["other_cores"] for run in runs), default=0)) > _QUIET_CORES:
        click.echo(f"Other work took up to {busiest:.1f} cores, so these figures are rough.")
