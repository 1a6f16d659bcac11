"""The dealer's way to its file. Each turn's changes are committed as one transaction.

Live rows are updated where they lie. REPLACE would delete and insert, which dirties more pages to be synced.
"""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from msgspec.json import encode
from msgspec.structs import astuple

from cardhall_server.model.changes import Changes, FinishedGame, Saved
from cardhall_server.model.state import BOT_KINDS
from cardhall_server.settings.spelling import plain_spelling
from cardhall_server.store import loading, pruning, resting
from cardhall_server.store.errors import StoreError
from cardhall_server.store.history import History
from cardhall_server.store.reports import StoredReports
from cardhall_server.store.results import write_result
from cardhall_server.store.seasons import write_seasons
from cardhall_shared import limits
from cardhall_shared.shuffle import commitment

_T = TypeVar("_T")

_OR_UPDATE = "ON CONFLICT DO UPDATE SET state = excluded.state"
_COUNTERS = f"INSERT INTO counters VALUES (1, ?) {_OR_UPDATE}"
_KIOSK = f"INSERT INTO kiosks VALUES (?, ?) {_OR_UPDATE}"
_ROOM = f"INSERT INTO rooms VALUES (?, ?) {_OR_UPDATE}"
# An update also keeps the row id, which is the order of entry.
_ENTRANT = f"INSERT INTO entrants VALUES (?, ?, ?) {_OR_UPDATE}"
_PLAYER = (
    f"INSERT INTO players (id, name, kind, retired, state) VALUES (?, ?, ?, ?, ?)"
    f" {_OR_UPDATE}, name = excluded.name, kind = excluded.kind"
)
_BALANCE = "INSERT INTO balances VALUES (?, ?) ON CONFLICT DO UPDATE SET tenths = excluded.tenths"


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.history = History(db)
        self._cursor = db.cursor()
        self.reports = StoredReports(db)

    def close(self) -> None:
        # While a cursor holds a statement, SQLite keeps the file open and leaves its log unmerged.
        self._cursor.close()
        self._db.close()

    def load(self) -> Saved:
        return loading.load(self._db)

    def commit(self, changes: Changes) -> None:
        """On `StoreError` the changes are stored either whole or not at all."""
        self._in_a_transaction(self._write, changes)

    def prune(self, keep_days: int, oldest_tournament: int | None) -> bool:
        """One batch. False once nothing old is left."""
        return self._in_a_transaction(
            pruning.prune, self._db, keep_days, oldest_tournament or limits.LARGEST_INTEGER
        )

    def _in_a_transaction(self, work: Callable[..., _T], *arguments: object) -> _T:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            try:
                result = work(*arguments)
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()
        except sqlite3.Error as error:
            raise StoreError(error) from error
        return result

    def _write(self, changes: Changes) -> None:
        self._write_people(changes)
        self._write_rooms(changes)
        self._write_orders(changes)
        self._write_history(changes)

    def _write_people(self, changes: Changes) -> None:
        run = self._cursor.execute
        for player in changes.players.values():
            run(_PLAYER, (player.id, player.name, player.kind, player.retired, encode(player)))
            if player.retired:
                # Most guests' names are made up, and are found without a plain spelling.
                spelling = None if player.name.isascii() else plain_spelling(player.name)
                run("UPDATE players SET retired = 1, plain_spelling = ? WHERE id = ?", (spelling, player.id))
        for id_, idle in changes.resting.items():
            if idle:
                resting.put_to_rest(self._db, idle)
            else:
                resting.wake(self._db, id_)
        for id_ in changes.erased:
            resting.forget_scores(self._db, id_)
        for key, kiosk in changes.kiosks.items():
            if kiosk:
                run(_KIOSK, (key, encode(kiosk)))
            else:
                run("DELETE FROM kiosks WHERE key = ?", (key,))
        for account, tenths in changes.balances.items():
            if tenths:
                run(_BALANCE, (account, tenths))
            else:
                run("DELETE FROM balances WHERE account = ?", (account,))

    def _write_rooms(self, changes: Changes) -> None:
        run = self._cursor.execute
        if changes.counters:
            run(_COUNTERS, (encode(changes.counters),))
        for room, state in changes.rooms.items():
            run(_ROOM, (room, encode(state)))
        for key, entrant in changes.entrants.items():
            if entrant:
                run(_ENTRANT, (*key, encode(entrant)))
            else:
                run("DELETE FROM entrants WHERE tournament = ? AND player = ?", key)
        for whose, board in changes.kept_boards.items():
            if board:
                run("REPLACE INTO kept_boards VALUES (?, ?, ?)", (*whose, encode(board)))
            else:
                run("DELETE FROM kept_boards WHERE player = ? AND kind = ?", whose)
        for seed, deal in changes.deal_pool.items():
            if deal:
                run("REPLACE INTO stock VALUES (?, ?)", (seed, encode(deal)))
            else:
                run("DELETE FROM stock WHERE seed = ?", (seed,))
        for room in changes.closed_rooms:
            run("DELETE FROM rooms WHERE id = ?", (room,))
            run("DELETE FROM entrants WHERE tournament = ?", (room,))

    def _write_orders(self, changes: Changes) -> None:
        run = self._cursor.execute
        if changes.standing_orders:
            run("REPLACE INTO standing_orders VALUES (1, ?)", (encode(changes.standing_orders),))
        if changes.new_day:
            tables = ("games", "transfers", "moves", "tournaments", "orders")
            last_rows = ", ".join(f"(SELECT coalesce(max(rowid), 0) FROM {table})" for table in tables)
            run(f"INSERT INTO days VALUES (NULL, ?, ?, {last_rows})", astuple(changes.new_day))
        for order in changes.orders:
            run("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ?)", astuple(order))
        for player in changes.erased:
            run("UPDATE orders SET detail = '' WHERE player = ? AND what = 'RenamePlayer'", (player,))

    def _write_history(self, changes: Changes) -> None:
        run, run_for_each = self._cursor.execute, self._cursor.executemany
        if changes.transfers:
            run_for_each("INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?)", map(astuple, changes.transfers))
        if changes.moves:
            run_for_each("INSERT INTO moves VALUES (NULL, ?, ?, ?)", map(astuple, changes.moves))
        for disqualified in changes.disqualified:
            run("INSERT INTO disqualified VALUES (?, ?)", disqualified)
        for game in changes.games:
            self._write_game(game)
        # A seed is kept for as long as a game that was dealt from it.
        for seed in changes.revealed_seeds:
            run(
                "INSERT OR IGNORE INTO revealed_seeds"
                " SELECT commitment, ? FROM games WHERE commitment = ? LIMIT 1",
                (seed, commitment(seed)),
            )
        if changes.leagues:
            write_seasons(self._db, changes.leagues)
        for result in changes.results.values():
            write_result(self._db, result)

    def _is_bot(self, player: int) -> bool:
        kinds = self._cursor.execute("SELECT kind FROM players WHERE id = ?", (player,)).fetchall()
        return any(kind in BOT_KINDS for (kind,) in kinds)

    def _write_game(self, game: FinishedGame) -> None:
        bots_only = all(self._is_bot(player) for player, _ in game.nets)
        game_id = self._cursor.execute(
            "INSERT INTO games (room, commitment, record, home, time_ms, bots_only)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (game.room, game.commitment, encode(game.record), game.home, game.time_ms, bots_only),
        ).lastrowid
        self._cursor.executemany(
            "INSERT INTO game_players VALUES (?, ?, ?, ?)",
            [(game_id, position, player, net) for position, (player, net) in enumerate(game.nets)],
        )
