"""Halls with a long history: a thousand rounds really played, then copied so that the books still agree."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager

from cardhall_server.model.ledger import BANK
from cardhall_server.store.resting import put_all_to_rest
from cardhall_shared.folder import Folder
from tests.bench.rig.blackjack import Table, seat
from tests.bench.rig.crowd import SEATS, Crowd
from tests.bench.rig.dealer import running_dealer, wait_until_idle
from tests.bench.rig.kiosks import SETTINGS, ask_each
from tests.bench.rig.pace import Pace
from tests.support.processes import CARDHALL, DealerProcess

ACCOUNTS = 1000
PLAYERS = 51  # the first accounts, which have played and have chips

_AT_A_TABLE = 3
_PLAYED_ROUNDS = 1000
_NIGHTLY_ROUNDS = 2000


def credentials(number):
    return {"name": f"Player {number}", "pin": "4321"}


def hall_of(scratch, rounds):
    """Its folder. It has a little over so many rounds."""
    data = scratch / f"rounds-{rounds}"
    if not data.exists():
        shutil.copytree(played_hall(scratch), data)
        with _editing(data) as db:
            _multiply(db, rounds)
    return data


def hall_with(scratch, accounts, nights=0):
    """Its folder. Each of the nights before today has 2,000 rounds."""
    data = scratch / f"accounts-{accounts}-nights-{nights}"
    if not data.exists():
        shutil.copytree(played_hall(scratch), data)
        with _editing(data) as db:
            _add_accounts(db, range(ACCOUNTS, accounts))
            if nights:
                _multiply(db, nights * _NIGHTLY_ROUNDS)
                _spread_over_nights(db, nights)
    return data


def played_hall(scratch):
    data = scratch / "played"
    if not data.exists():
        with Crowd() as crowd, running_dealer(scratch) as dealer:
            _play(crowd, dealer.data)
            dealer.stop()
            shutil.copytree(dealer.data, data)
        with _editing(data) as db:
            _add_accounts(db, range(PLAYERS, ACCOUNTS))
    return data


@contextmanager
def open_hall(data):
    with DealerProcess(data, SETTINGS, command=CARDHALL) as dealer:
        wait_until_idle(dealer.process.pid)
        yield dealer


def go_home(crowd, tables):
    """So that the next to use the hall finds every seat free."""
    ask_each(crowd, [kiosk for table in tables for kiosk in table.kiosks.values()], {"type": "SignOut"})


def _play(crowd, data):
    tables, numbers = [], iter(range(PLAYERS))
    for full in seat(crowd, data, PLAYERS // _AT_A_TABLE * SEATS):
        kiosks = list(full.kiosks.values())
        ask_each(crowd, kiosks[_AT_A_TABLE:], {"type": "SignOut"})
        for kiosk in kiosks[:_AT_A_TABLE]:
            ask_each(crowd, [kiosk], {"type": "CreateAccount", **credentials(next(numbers))})
        tables.append(Table(kiosks[:_AT_A_TABLE]))
    last = next(iter(tables[-1].kiosks.values()))
    while last.view["round"] * len(tables) < _PLAYED_ROUNDS:
        Pace(crowd.reactor, tables, None).finish()
    go_home(crowd, tables)


@contextmanager
def _editing(data):
    with closing(sqlite3.connect(Folder(data).database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        with db:
            yield db
        db.execute("PRAGMA journal_mode = WAL")


def _add_accounts(db, numbers):
    """Copies of those that played, with their PINs and their marks on the leaderboards."""
    counters = json.loads(db.execute("SELECT state FROM counters").fetchone()[0])
    played = [
        json.loads(state) for (state,) in db.execute("SELECT state FROM players WHERE kind = 'account'")
    ]
    for number in numbers:
        counters["last_id"] += 1
        player = {**played[number % PLAYERS], "id": counters["last_id"], "name": credentials(number)["name"]}
        row = player["id"], player["name"], json.dumps(player).encode()
        db.execute("INSERT INTO players (id, name, kind, retired, state) VALUES (?, ?, 'account', 0, ?)", row)
    db.execute("UPDATE counters SET state = ?", (json.dumps(counters).encode(),))
    put_all_to_rest(db)


def _spread_over_nights(db, nights):
    (today,) = db.execute("SELECT max(day) FROM days").fetchone()
    ends = [
        db.execute(f"SELECT max(id) FROM {table}").fetchone()[0] for table in ("games", "transfers", "moves")
    ]
    db.execute("DELETE FROM days")
    db.executemany(
        "INSERT INTO days (day, games_before, transfers_before, moves_before, ids_before, tournaments_before,"
        " orders_before) VALUES (?, ?, ?, ?, 0, 0, 0)",
        [(today - nights + night, *[end * night // nights for end in ends]) for night in range(nights + 1)],
    )


def _multiply(db, rounds):
    games, last_game = db.execute("SELECT count(*), max(id) FROM games").fetchone()
    copies = -(-rounds // games) - 1
    # Each copy's shoes are filed under other commitments, so that the table of seeds grows as it would.
    shoe = "substr(commitment, 1, 56) || printf('%08x', copy)"
    gained = Counter()
    for source, target, tenths in db.execute(
        "SELECT source, target, tenths FROM transfers WHERE source != ?", [BANK]
    ):
        gained.update({source: -tenths, target: tenths})
    _copy(db, copies, "games", id=f"id + copy * {last_game}", commitment=shoe)
    _copy(db, copies, "game_players", game=f"game + copy * {last_game}")
    _copy(db, copies, "revealed_seeds", commitment=shoe)
    _copy(db, copies, "moves", id="NULL")
    _copy(db, copies, "transfers", f"source != '{BANK}'", id="NULL")
    db.executemany(
        "INSERT INTO balances VALUES (?, ?) ON CONFLICT DO UPDATE SET tenths = tenths + excluded.tenths",
        [(account, tenths * copies) for account, tenths in gained.items() if tenths],
    )


def _copy(db, copies, table, which="true", **changed):
    columns = ", ".join(changed.get(name, name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})"))
    db.execute(f"CREATE TEMP TABLE played_{table} AS SELECT * FROM {table} WHERE {which}")
    statement = f"INSERT INTO {table} SELECT {columns} FROM played_{table}, (SELECT ? AS copy)"
    db.executemany(statement, [(copy,) for copy in range(1, copies + 1)])
