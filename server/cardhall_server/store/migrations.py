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
-- Results: see model/results.py. The old keep their places, and learn their day and rounds from their games.
ALTER TABLE tournaments ADD COLUMN ranking INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN terms BLOB;
ALTER TABLE tournaments ADD COLUMN event_id TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN day TEXT;
ALTER TABLE tournaments ADD COLUMN report_day TEXT;
ALTER TABLE tournaments ADD COLUMN by_the_hall INTEGER;
ALTER TABLE placings ADD COLUMN stage INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN total BLOB;
ALTER TABLE placings ADD COLUMN claim BLOB;
ALTER TABLE placings ADD COLUMN award BLOB;
CREATE TEMP TABLE played AS
    SELECT room, player, min(ended_at) AS first_at,
        max(coalesce(json_extract(CAST(record AS TEXT), '$.tournament.stage'),
            json_extract(CAST(record AS TEXT), '$.tournament.deal'), 0)) AS stage,
        json_object('won', sum(home = 52), 'home', sum(home), 'time_ms', sum(time_ms)) AS total
    FROM games JOIN game_players ON game = id
    WHERE room IN (SELECT id FROM tournaments) AND json_valid(CAST(record AS TEXT)) GROUP BY room, player;
UPDATE tournaments SET day = date(ended_at, 'unixepoch', 'localtime'), by_the_hall = name != '';
UPDATE tournaments SET day = date(first_at, 'unixepoch', 'localtime')
    FROM (SELECT room, min(first_at) AS first_at FROM played GROUP BY room) WHERE room = id;
UPDATE placings SET stage = played.stage, total = iif(format = 'knockout', played.total, NULL)
    FROM played JOIN tournaments ON id = room WHERE room = tournament AND played.player = placings.player;
DROP TABLE played;
UPDATE entrants SET state = CAST(json_set(CAST(state AS TEXT), '$.has_moved', json('true')) AS BLOB)
    WHERE (tournament, player) IN (SELECT room, player FROM moves WHERE room IN (SELECT id FROM rooms));
CREATE INDEX results_by_report_day ON tournaments (report_day);
CREATE INDEX results_of_the_hall ON tournaments (finish_order) WHERE by_the_hall;
-- Leagues: see seasons.py. A season's points outlive the results that they came from.
CREATE TABLE seasons (id INTEGER PRIMARY KEY AUTOINCREMENT, state BLOB NOT NULL);
CREATE TABLE points (
    tournament INTEGER NOT NULL, player INTEGER NOT NULL, event TEXT NOT NULL, event_id TEXT NOT NULL,
    day TEXT NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (tournament, player)
) WITHOUT ROWID;
CREATE INDEX points_by_event ON points (event, day);
CREATE INDEX points_by_event_id ON points (event_id, day);
CREATE INDEX points_by_player ON points (player);
CREATE INDEX departed_names ON players (name COLLATE NOCASE) WHERE retired;
-- Accounts that nobody is using: see resting.py.
ALTER TABLE players ADD COLUMN resting_name TEXT;
DROP INDEX players_in_memory;
CREATE INDEX players_in_memory ON players (id) WHERE NOT retired AND resting_name IS NULL;
ALTER TABLE players ADD COLUMN plain_spelling TEXT;
ALTER TABLE players ADD COLUMN look TEXT;
CREATE INDEX resting_names ON players (resting_name, plain_spelling) WHERE resting_name IS NOT NULL;
CREATE INDEX resting_spellings ON players (plain_spelling) WHERE resting_name IS NOT NULL;
CREATE INDEX departed_spellings ON players (plain_spelling) WHERE retired AND plain_spelling IS NOT NULL;
CREATE INDEX resting_looks ON players (look) WHERE resting_name IS NOT NULL;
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
-- Unfinished solo boards that are in no room: see hall/solo_boards.py.
CREATE TABLE kept_boards (
    player INTEGER NOT NULL, kind TEXT NOT NULL, state BLOB NOT NULL, UNIQUE (player, kind)
);
-- Bots may play for the wall all night, and a list of people's games must not have to walk through that.
ALTER TABLE games ADD COLUMN bots_only INTEGER NOT NULL DEFAULT 0;
UPDATE games SET bots_only = 1 WHERE NOT EXISTS (
    SELECT 1 FROM game_players JOIN players ON players.id = player
    WHERE game = games.id AND kind NOT IN ('rehearsal_bot', 'house_bot')
);
CREATE INDEX games_of_people ON games (id) WHERE NOT bots_only;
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
