"""A long history: what a player feels of it, and the commands that read all of it."""

import json
import os
import pty
import select
import subprocess
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter

from tests.bench.growth.old_hall import PLAYERS, credentials, go_home, hall_of
from tests.bench.growth.trial import RATE, WITHIN, Finding, compare
from tests.bench.rig import meter
from tests.bench.rig.blackjack import seat
from tests.bench.rig.crowd import SEATS, Crowd
from tests.bench.rig.dealer import wait_until_idle
from tests.bench.rig.kiosks import SETTINGS, admit, ask_each
from tests.bench.rig.pace import measure, warm_up
from tests.support.processes import CARDHALL, DealerProcess

USUAL_ROUNDS = 100_000

_FLAT = 1.2
_VISITS = 9


def playing(trial):
    sizes = trial.sizes(USUAL_ROUNDS)
    halls = [hall_of(trial.scratch, rounds) for rounds in sizes]
    measures = {
        "start_s": ("start-up, s", WITHIN),
        "cpu_us": ("CPU a move, µs", WITHIN),
        "p50_ms": ("p50 of a move, ms", WITHIN),
        "SignIn": ("signing in, ms", WITHIN),
        "GoToLobby": ("the lobby with its leaderboards, ms", WITHIN),
        "ListGames": ("a player's past games, ms", WITHIN),
        "ShowProfile": ("a player's profile, ms", WITHIN),
        "memory_mb": ("memory, MB", WITHIN),
    }
    return compare("History", sizes, "rounds", trial.medians(halls, partial(_play, trial)), measures)


def _play(trial, data):
    began, numbers = perf_counter(), count()

    def sign_in(kiosk):
        yield {"type": "SignIn", **credentials(next(numbers))}

    with DealerProcess(data, SETTINGS, command=CARDHALL) as dealer, Crowd() as crowd:
        start_s, pid = perf_counter() - began, dealer.process.pid
        wait_until_idle(pid)
        waits_ms = _visit(crowd, data)
        tables = seat(crowd, data, PLAYERS // SEATS * SEATS, sign_in)
        warm_up(crowd, pid, tables, 1)
        run = measure(crowd, pid, tables, RATE, trial.seconds)
        go_home(crowd, tables)
    return {**run, **waits_ms, "start_s": start_s}


def _visit(crowd, data):
    kiosks, waits = admit(crowd, data, 1), {}
    for number in range(_VISITS):
        for kind in ("SignIn", "ListGames", "ShowProfile", "WatchWall", "GoToLobby", "SignOut"):
            action = {"type": kind, **(credentials(number) if kind == "SignIn" else {})}
            waits.setdefault(kind, []).extend(ask_each(crowd, kiosks, action))
    assert kiosks[0].view["leaderboards"], "The lobby had no leaderboards."
    return {kind: 1000 * median(seconds) for kind, seconds in waits.items()}


def auditing(trial):
    def count_rounds(lines, last_output):
        report = json.loads(last_output)
        assert report["ok"], report
        return report["games"]

    return _reading(trial, ["audit", "--json"], count_rounds)


def exporting(trial):
    return _reading(trial, ["export"], lambda lines, last_output: lines)


def _reading(trial, command, count_rounds):
    sizes, pair = trial.sizes(USUAL_ROUNDS), []
    for rounds in sizes:
        run, lines, last_output = _on_a_terminal([*command, "--data", hall_of(trial.scratch, rounds)])
        counted = count_rounds(lines, last_output)
        assert counted >= rounds, f"Only {counted} rounds were read."
        pair.append({**run, "round_us": 1e6 * run["seconds"] / counted})
    measures = {
        "seconds": ("time, s", None),
        "round_us": ("time for each round, µs", WITHIN),
        "peak_mb": ("peak memory, MB", _FLAT),
    }
    found = list(compare(command[0], sizes, "rounds", pair, measures))
    without = [run["without_bar_percent"] for run in pair]
    return [
        *found,
        Finding(
            f"{command[0]}: % of it with no progress bar moving", found[0].compared, *without, most_each=50
        ),
    ]


def _on_a_terminal(arguments):
    """Only standard error is on the terminal. A bar is moving while it shows a percentage short of 100."""
    screen, terminal = pty.openpty()
    began, lines, last_output, peak_kb, bar_seen = perf_counter(), 0, b"", 0, []
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [*CARDHALL, *arguments], stdout=subprocess.PIPE, stderr=terminal, env=environment
    ) as process:
        while True:
            ready, _, _ = select.select([screen, process.stdout], [], [], 0.1)
            if screen in ready and b"%" in (drawn := os.read(screen, 65_536)) and b"100%" not in drawn:
                bar_seen.append(perf_counter())
            if process.stdout in ready:
                if not (output := os.read(process.stdout.fileno(), 2**20)):
                    break
                lines, last_output = lines + output.count(b"\n"), output if output.strip() else last_output
            peak_kb = max(peak_kb, meter.field(process.pid, "status", "VmHWM"))
    took = perf_counter() - began
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 0, f"{arguments[0]} failed: {last_output.decode()}"
    with_bar = bar_seen[-1] - bar_seen[0] if bar_seen else 0
    run = {"seconds": took, "peak_mb": peak_kb / 1024, "without_bar_percent": 100 * (1 - with_bar / took)}
    return run, lines, last_output
