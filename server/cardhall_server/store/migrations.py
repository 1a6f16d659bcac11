"""Each step takes a file from one format to the next. A new file is made in format 1 and takes them all."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from cardhall_server.store.resting import put_all_to_rest
from cardhall_server.store.scratch import scratch_in, sweep
from cardhall_shared._syncing import put_in_place

_STEPS = {
    2: """
CREATE TABLE standing_orders (only INTEGER PRIMARY KEY CHECK (only = 1), state BLOB NOT NULL);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, given_at INTEGER NOT NULL, given_by TEXT NOT NULL, what TEXT NOT NULL,
    player INTEGER, detail TEXT NOT NULL
);
-- Where the history stood as each day began: the last id used, and the last row of each table.
CREATE TABLE days (
    id INTEGER PRIMARY KEY, day INTEGER NOT NULL, ids_before INTEGER NOT NULL, games_before INTEGER NOT NULL,
    transfers_before INTEGER NOT NULL, moves_before INTEGER NOT NULL, tournaments_before INTEGER NOT NULL,
    orders_before INTEGER NOT NULL
);
-- What pruned rows added up to: see pruning.py.
CREATE TABLE carried_balances (account TEXT PRIMARY KEY, tenths INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE carried_winnings (player INTEGER PRIMARY KEY, tenths INTEGER NOT NULL);
-- In a blackjack tournament it stands in place of the score.
ALTER TABLE placings ADD COLUMN stack_tenths INTEGER;
""",
    3: """
-- Pruning asks whether anything still names a guest who has left.
CREATE INDEX departed_guests ON players (id) WHERE retired;
CREATE INDEX placings_by_player ON placings (player);
CREATE INDEX orders_by_player ON orders (player) WHERE player IS NOT NULL;
CREATE INDEX departed_names ON players (name COLLATE NOCASE) WHERE retired;
-- Accounts that nobody is using: see resting.py.
ALTER TABLE players ADD COLUMN resting_name TEXT;
DROP INDEX players_in_memory;
CREATE INDEX players_in_memory ON players (id) WHERE NOT retired AND resting_name IS NULL;
CREATE INDEX resting_names ON players (resting_name) WHERE resting_name IS NOT NULL;
-- Without a row id, the key's columns come first, or SQLite 3.40's quick_check sees damage that is not there.
CREATE TABLE resting_scores (
    player INTEGER NOT NULL, contest TEXT NOT NULL, period TEXT NOT NULL, which INTEGER NOT NULL,
    total INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (player, contest, period, which)
) WITHOUT ROWID;
CREATE INDEX resting_leaders ON resting_scores (contest, period, which, total DESC, name);
CREATE TABLE resting_count (only INTEGER PRIMARY KEY CHECK (only = 1), accounts INTEGER NOT NULL);
INSERT INTO resting_count VALUES (1, 0);
CREATE TRIGGER count_the_resting AFTER UPDATE OF resting_name ON players BEGIN
    UPDATE resting_count SET accounts = accounts + (old.resting_name IS NULL) - (new.resting_name IS NULL);
END;
ALTER TABLE placings ADD COLUMN on_phone INTEGER NOT NULL DEFAULT 0;
""",
}
# What SQL alone cannot work out. Each runs after its format's script, in the same transaction.
_FILLS: dict[int, list[Callable[[sqlite3.Connection], None]]] = {
    3: [
        put_all_to_rest,
    ],
}

FORMAT_VERSION = max(_STEPS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, keep_beside: Path | None = None) -> None:
    """Given the file's path, it first leaves a copy that the older Cardhall can still open."""
    version = format_of(db)
    if keep_beside and version < FORMAT_VERSION:
        copy = keep_beside.with_suffix(f".format-{version}.sqlite3")
        sweep(copy.parent)
        with scratch_in(copy.parent) as scratch:
            (draft := scratch / copy.name).touch(mode=0o600)
            db.execute("VACUUM INTO ?", (str(draft),))
            put_in_place(draft, copy)
    for step in range(version + 1, FORMAT_VERSION + 1):
        with db:
            db.executescript(f"BEGIN; {_STEPS[step]} PRAGMA user_version = {step};")
            for fill in _FILLS.get(step, ()):
                fill(db)
