"""The dealer beside its floor, boardgame.io and Colyseus, under one load: `./run bench peers`.

It takes about ten minutes, and needs Linux, an idle machine, and Node 20 with npm for the two peers.
`--chart docs/images/peers.svg` redraws the chart in docs/figures.md.

The servers:

- Cardhall is `cardhall serve`, with guests who have ample chips and time. It sends each seat a whole view of
  about 2,200 bytes, encrypted, once the table, the chips, the move and its answer are on disk.
- The floor is the least that Cardhall's design could cost in Python. It stores only the move.
- The peers play a small blackjack with the fields of Cardhall's view, but an endless shoe, no hidden card,
  and only bet, hit and stand. Each is one process with NODE_ENV=production and its default heartbeat.
- boardgame.io sends its whole state as JSON, with its store in memory and undo off. `deltaState` stays off,
  as it takes more CPU.
- Colyseus sends what changed, about 32 bytes a seat, after each move in place of every 50 ms. It has its
  default WebSocket transport; the optional uWebSockets one is not measured.

One process plays every client. The seven seats of a table bet in turn and then play, and every move goes on
to all seven. The servers take turns, and each is started afresh and warmed up for each size and repeat.

- CPU is the user and system time of every thread and child, heartbeats included, for each move acknowledged.
  It is higher at a steady rate, when a server wakes for each move with cold caches.
- Latency runs from when a move was due until its sender has the answer, and includes the disk's time to sync.
  A run gives none if the generator took over 0.85 of a core or ended over 0.1 s of moves behind, and then
  counts as the slowest in a median. One table supplies 500 moves a second only if each takes under 2 ms.
- Memory is resident, summed over the server's processes, at the end of the run.
"""

import os
import pstats
import signal
from pathlib import Path

import click

from tests.bench.rig import servers
from tests.bench.rig.chart import chart
from tests.bench.rig.crowd import SEATS
from tests.bench.rig.dealer import profiled, wait_until_idle
from tests.bench.rig.pace import measure, warm_up
from tests.bench.rig.results import SERVERS, print_results, summarise, targets
from tests.bench.rig.session import Listed, machine, scratch_folder, scratch_option, write_json

_RATE = 500


@click.command(context_settings={"show_default": True})
@click.option("--servers", "names", type=Listed(click.Choice(SERVERS)), default=",".join(SERVERS))
@click.option("--clients", "sizes", type=Listed(click.IntRange(SEATS, 2100)), default="7,98,1001")
@click.option("--loads", type=Listed(click.Choice(["flat", "steady"])), default="flat,steady")
@click.option("--repeats", type=click.IntRange(1), default=3)
@click.option("--seconds", type=click.FloatRange(0.1), default=5.0, help="Of each load.")
@click.option(
    "--warm-up",
    "warm_seconds",
    type=click.FloatRange(0.1),
    default=2.0,
    help="Seconds flat out, not measured.",
)
@click.option("--json", "json_file", type=Path, help="Write every run, the medians and the targets here.")
@click.option("--chart", "chart_file", type=Path, help="Draw the medians here, as SVG.")
@click.option(
    "--profile", type=Path, help="Only profile the dealer, at the last size and load, into this file."
)
@scratch_option
def main(names, sizes, loads, repeats, seconds, warm_seconds, json_file, chart_file, profile, scratch):
    """Put the same load through each server, and compare their CPU, latency and memory."""
    if any(size % SEATS for size in sizes):
        raise click.UsageError(f"Tables are full, so give --clients in multiples of {SEATS}.")
    if "floor" in names and "dealer" not in names:
        raise click.UsageError("The floor takes the size of its views from the dealer: run that too.")
    with scratch_folder(scratch) as folder:
        if profile:
            _profile(folder, sizes[-1], loads[-1], seconds, warm_seconds, profile.resolve())
            return
        if {"boardgame.io", "colyseus"} & {*names}:
            servers.install_peers()
        runs = list(_runs(folder, names, sizes, loads, repeats, seconds, warm_seconds))
    medians = summarise(runs)
    print_results(machine(), medians)
    if json_file:
        write_json(json_file, runs=runs, medians=medians, targets=targets(medians))
    if chart_file:
        chart_file.write_text(chart(medians))


def _runs(folder, names, sizes, loads, repeats, seconds, warm_seconds):
    names, view_bytes = [name for name in SERVERS if name in names], {}
    for repeat in range(repeats):
        # Each repeat starts with another server, so that none always follows the same one.
        order = names[repeat % len(names) :] + names[: repeat % len(names)]
        for clients, name in [(clients, name) for clients in sizes for name in order]:
            with _server(name, folder, clients, view_bytes.get(clients)) as (pid, crowd, tables):
                warm_up(crowd, pid, tables, warm_seconds)
                for load in loads:
                    run = measure(crowd, pid, tables, _rate(load), seconds)
                    if name == "dealer":
                        view_bytes[clients] = round(run["view_bytes"])
                    click.echo(f"{name}, {clients} clients, {load}: {run['cpu_us']:.0f} µs a move", err=True)
                    yield {"server": name, "clients": clients, "load": load, **run}


def _server(name, folder, clients, view_bytes):
    match name:
        case "dealer":
            return servers.dealer(folder, clients)
        case "floor":
            return servers.floor(folder, clients, view_bytes)
        case "boardgame.io":
            return servers.boardgame(clients)
        case "colyseus":
            return servers.colyseus(clients)


def _rate(load):
    return _RATE if load == "steady" else None


def _profile(folder, clients, load, seconds, warm_seconds, path):
    with servers.dealer(folder, clients, profiled(path)) as (pid, crowd, tables):
        warm_up(crowd, pid, tables, warm_seconds)
        os.kill(pid, signal.SIGUSR1)
        run = measure(crowd, pid, tables, _rate(load), seconds)
        os.kill(pid, signal.SIGUSR2)
        wait_until_idle(pid)
    click.echo(f"{run['moves']:,} moves, {clients} clients, {load}. Times include waiting, and the profiler.")
    stats = pstats.Stats(str(path)).strip_dirs()
    stats.sort_stats("cumulative").print_stats(45)
    stats.sort_stats("tottime").print_stats(30)


if __name__ == "__main__":
    main()
