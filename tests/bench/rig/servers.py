"""The four servers. Each is started afresh and filled, and gives its process, its clients and its tables."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.bench.rig.blackjack import seat
from tests.bench.rig.crowd import SEATS, Crowd, key_pair
from tests.bench.rig.dealer import running_dealer
from tests.bench.rig.reactor import Stalled
from tests.bench.rig.scripted import BoardgameSeat, ColyseusSeat, FloorSeat, ScriptedTable, post
from tests.support.processes import CARDHALL

NODE = Path(__file__).with_name("node")


@contextmanager
def dealer(scratch, clients, command=CARDHALL):
    with Crowd() as crowd, running_dealer(scratch, command=command) as running:
        yield running.process.pid, crowd, seat(crowd, running.data, clients)


@contextmanager
def floor(scratch, clients, view_bytes):
    (public, secret), keys = key_pair(), [key_pair() for _ in range(clients)]
    with Crowd() as crowd, TemporaryDirectory(dir=scratch) as folder:
        Path(folder, "secret").write_bytes(secret)
        Path(folder, "trusted").write_bytes(b"".join(key for key, _ in keys))
        command = [sys.executable, "-P", Path(__file__).with_name("floor.py"), folder, str(view_bytes)]
        with _listening(command) as (pid, port):

            def fill(table):
                return [FloorSeat(crowd, port, public, keys.pop(), table) for _ in range(SEATS)]

            yield pid, crowd, _scripted_tables(crowd, clients, fill)


@contextmanager
def boardgame(clients):
    with Crowd() as crowd, _listening(["node", NODE / "boardgame.js"]) as (pid, port):

        def fill(table):
            match = post(port, "/games/blackjack/create", {"numPlayers": SEATS})["matchID"]
            return [BoardgameSeat(crowd, port, match, place) for place in range(SEATS)]

        yield pid, crowd, _scripted_tables(crowd, clients, fill)


@contextmanager
def colyseus(clients):
    with Crowd() as crowd, _listening(["node", NODE / "colyseus.js"]) as (pid, port):

        def fill(table):
            first = ColyseusSeat(crowd, port, None, 0)
            return [first, *[ColyseusSeat(crowd, port, first.room, place) for place in range(1, SEATS)]]

        yield pid, crowd, _scripted_tables(crowd, clients, fill)


def install_peers():
    if not (shutil.which("node") and shutil.which("npm")):
        raise click.UsageError(
            "The peers need Node 20 and npm: install them, or give --servers dealer,floor."
        )
    lock, stamp = (NODE / "package-lock.json").read_bytes(), NODE / "node_modules" / "installed-lock"
    if not stamp.exists() or stamp.read_bytes() != lock:
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.run(command, cwd=NODE, stdout=sys.stderr).returncode:
            raise click.UsageError("npm could not install the peers: check the network.")
        stamp.write_bytes(lock)


def _scripted_tables(crowd, clients, fill):
    filled = []
    for table in range(clients // SEATS):
        filled.append(fill(table))
        crowd.reactor.run_until(lambda: all(each.joined for each in filled[-1]), "a table to fill")
    crowd.reactor.run_for(0.3)  # views are counted from here, so the last of the joining must be over
    return [ScriptedTable(seats) for seats in filled]


@contextmanager
def _listening(command):
    # Nothing else is inherited, as the peers take their storage and their logging from the environment.
    environment = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            if not (ready := next((line for line in process.stdout if line.startswith("ready")), None)):
                raise Stalled(f"{command[-1]} did not start.")
            host, _, port = ready.split()[-1].rpartition(":")
            assert host == "127.0.0.1", ready
            yield process.pid, int(port)
        finally:
            process.kill()
