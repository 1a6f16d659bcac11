"""The tables of format 1, which migrations.py builds on.

Columns named `state` and `record` hold JSON: see state.py and records/record.py.
"""

APPLICATION_ID = int.from_bytes(b"Hall")

# For a query that has `players`. A damaged row costs its player their choice, and nobody else their list.
CHOSEN_EMBLEM = (
    "iif(json_valid(CAST(players.state AS TEXT)), json_extract(CAST(players.state AS TEXT), '$.emblem'), '')"
)

SCHEMA = f"""
BEGIN;

-- What is live. These rows are replaced as play goes on.
CREATE TABLE counters (only INTEGER PRIMARY KEY CHECK (only = 1), state BLOB NOT NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, retired INTEGER NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX players_in_memory ON players (id) WHERE NOT retired;
CREATE TABLE kiosks (key BLOB PRIMARY KEY, state BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE rooms (id INTEGER PRIMARY KEY, state BLOB NOT NULL);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL, player INTEGER NOT NULL, state BLOB NOT NULL, UNIQUE (tournament, player)
);
CREATE TABLE stock (seed BLOB NOT NULL UNIQUE, state BLOB NOT NULL);
CREATE TABLE balances (account TEXT PRIMARY KEY, tenths INTEGER NOT NULL) WITHOUT ROWID;

-- History. These rows never change, until they are pruned.
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, target TEXT NOT NULL,
    tenths INTEGER NOT NULL CHECK (tenths > 0), reason TEXT NOT NULL
);
CREATE TABLE moves (
    id INTEGER PRIMARY KEY, player INTEGER NOT NULL, room INTEGER NOT NULL, move TEXT NOT NULL
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY, room INTEGER NOT NULL, ended_at INTEGER NOT NULL DEFAULT (strftime('%s')),
    commitment TEXT NOT NULL, record BLOB NOT NULL, home INTEGER, time_ms INTEGER
);
CREATE INDEX games_by_shuffle ON games (commitment);
CREATE TABLE game_players (
    game INTEGER NOT NULL, position INTEGER NOT NULL, player INTEGER NOT NULL, net_tenths INTEGER NOT NULL,
    PRIMARY KEY (game, position)
) WITHOUT ROWID;
CREATE INDEX games_by_player ON game_players (player, game);
CREATE TABLE revealed_seeds (commitment TEXT PRIMARY KEY, seed BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE tournaments (
    finish_order INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
    ended_at INTEGER NOT NULL DEFAULT (strftime('%s')), name TEXT NOT NULL, format TEXT NOT NULL,
    preset TEXT NOT NULL, deal_lengths_ms BLOB NOT NULL, entrants INTEGER NOT NULL
);
CREATE TABLE disqualified (
    tournament INTEGER NOT NULL, entrant INTEGER NOT NULL, PRIMARY KEY (tournament, entrant)
) WITHOUT ROWID;
CREATE TABLE placings (
    tournament INTEGER NOT NULL, position INTEGER NOT NULL, place INTEGER NOT NULL, player INTEGER NOT NULL,
    won INTEGER NOT NULL, home INTEGER NOT NULL, time_ms INTEGER NOT NULL, PRIMARY KEY (tournament, position)
) WITHOUT ROWID;

PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
COMMIT;
"""
