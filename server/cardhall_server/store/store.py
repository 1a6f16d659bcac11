"""Loading the hall, and committing each turn's changes as one transaction."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

import msgspec
from msgspec.json import encode
from msgspec.structs import astuple

from cardhall_server.changes import Changes, FinishedGame, FinishedTournament, Saved
from cardhall_server.ledger import CAGE, STACK_PREFIX, STAKE_PREFIX, wallet
from cardhall_server.state import (
    BOT_KINDS,
    Counters,
    Entrant,
    Kiosk,
    Player,
    RoomState,
    StandingOrders,
    StockedDeal,
)
from cardhall_server.store import pruning
from cardhall_server.store.books import StoredBooks
from cardhall_server.store.history import History
from cardhall_shared import limits
from cardhall_shared.protocol.views import Placing, PlayerView, TournamentResult
from cardhall_shared.shuffle import commitment
from cardhall_shared.tournament.standings import Score

_T = TypeVar("_T")


class StoreError(Exception):
    pass


class Unreadable(StoreError):
    """What is on disk makes no sense."""


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.history = History(db)
        self.books = StoredBooks(db)

    def close(self) -> None:
        self._db.close()

    def load(self) -> Saved:
        try:
            players = self._states(Player, "SELECT state FROM players WHERE NOT retired ORDER BY id")
            saved = Saved(
                counters=next(iter(self._states(Counters, "SELECT state FROM counters")), Counters()),
                standing_orders=next(
                    iter(self._states(StandingOrders, "SELECT state FROM standing_orders")), StandingOrders()
                ),
                players=players,
                kiosks=self._states(Kiosk, "SELECT state FROM kiosks"),
                balances=self._balances(players),
                rooms=self._states(cast("type[RoomState]", RoomState), "SELECT state FROM rooms ORDER BY id"),
                entrants=self._states(Entrant, "SELECT state FROM entrants ORDER BY rowid"),
                results=self._recent_results(),
                stock=self._states(StockedDeal, "SELECT state FROM stock ORDER BY rowid"),
            )
        except (sqlite3.Error, msgspec.DecodeError, TypeError) as error:
            raise Unreadable(error) from error
        if missing := saved.players_named() - {player.id for player in players}:
            raise Unreadable(f"player {min(missing)} is missing")
        return saved

    def commit(self, changes: Changes) -> None:
        """On `StoreError` the changes are stored either whole or not at all."""
        with self._transaction():
            self._write_live(changes)
            self._write_orders(changes)
            self._write_history(changes)

    def prune(self, keep_days: int, oldest_tournament: int | None) -> bool:
        """One batch. False once nothing old is left."""
        with self._transaction():
            return pruning.prune(self._db, keep_days, oldest_tournament or limits.LARGEST_INTEGER)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()
        except sqlite3.Error as error:
            raise StoreError(error) from error

    def _states(self, kind: type[_T], query: str) -> list[_T]:
        decoder = msgspec.json.Decoder(kind)
        return [decoder.decode(state) for (state,) in self._db.execute(query)]

    def _balances(self, players: list[Player]) -> dict[str, int]:
        """All but the wallets of retired guests, which pile up for ever and are never used."""
        query = "SELECT account, tenths FROM balances WHERE account GLOB ?"
        patterns = [
            "bank",
            "house",
            CAGE,
            f"{STAKE_PREFIX}*",
            f"{STACK_PREFIX}*",
            *[wallet(player.id) for player in players],
        ]
        return dict(row for pattern in patterns for row in self._db.execute(query, (pattern,)))

    def _recent_results(self) -> list[TournamentResult]:
        query = (
            "SELECT id, preset, entrants, name, format FROM tournaments ORDER BY finish_order DESC LIMIT ?"
        )
        recent = self._db.execute(query, (limits.LISTED_RESULTS,)).fetchall()
        return [
            TournamentResult(id_, preset, size, self._podium(id_), *title)
            for id_, preset, size, *title in recent
        ]

    def _podium(self, tournament: int) -> tuple[Placing, ...]:
        rows = self._db.execute(
            "SELECT place, player, name, kind, stack_tenths, won, home, time_ms FROM placings"
            " JOIN players ON id = player WHERE tournament = ? ORDER BY position LIMIT ?",
            (tournament, limits.LISTED_PODIUM),
        )
        return tuple(
            Placing(place, PlayerView(player, name, kind in BOT_KINDS), Score(*score), stack)
            for place, player, name, kind, stack, *score in rows
        )

    def _write_live(self, changes: Changes) -> None:
        if changes.counters:
            self._db.execute("REPLACE INTO counters VALUES (1, ?)", (encode(changes.counters),))
        self._each(
            "REPLACE INTO players VALUES (?, ?, ?, ?, ?)",
            [
                (each.id, each.name, each.kind, each.retired, encode(each))
                for each in changes.players.values()
            ],
        )
        kiosks = changes.kiosks.items()
        self._each("REPLACE INTO kiosks VALUES (?, ?)", [(k, encode(v)) for k, v in kiosks if v])
        self._each("DELETE FROM kiosks WHERE key = ?", [(key,) for key, kiosk in kiosks if kiosk is None])
        self._each("REPLACE INTO rooms VALUES (?, ?)", [(k, encode(v)) for k, v in changes.rooms.items()])
        # An update keeps the row id, which is the order of entry.
        self._each(
            "INSERT INTO entrants VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
            [(*key, encode(entrant)) for key, entrant in changes.entrants.items() if entrant],
        )
        withdrawn = [key for key, entrant in changes.entrants.items() if entrant is None]
        self._each("DELETE FROM entrants WHERE tournament = ? AND player = ?", withdrawn)
        stock = changes.stock.items()
        self._each("REPLACE INTO stock VALUES (?, ?)", [(seed, encode(deal)) for seed, deal in stock if deal])
        self._each("DELETE FROM stock WHERE seed = ?", [(seed,) for seed, deal in stock if deal is None])
        closed = [(room,) for room in changes.closed_rooms]
        self._each("DELETE FROM rooms WHERE id = ?", closed)
        self._each("DELETE FROM entrants WHERE tournament = ?", closed)
        balances = changes.balances.items()
        self._each("REPLACE INTO balances VALUES (?, ?)", [row for row in balances if row[1]])
        self._each("DELETE FROM balances WHERE account = ?", [row[:1] for row in balances if not row[1]])

    def _write_orders(self, changes: Changes) -> None:
        if changes.standing_orders:
            self._db.execute("REPLACE INTO standing_orders VALUES (1, ?)", (encode(changes.standing_orders),))
        if changes.new_day:
            tables = ("games", "transfers", "moves", "tournaments", "orders")
            last_rows = ", ".join(f"(SELECT coalesce(max(rowid), 0) FROM {table})" for table in tables)
            self._db.execute(f"INSERT INTO days VALUES (NULL, ?, ?, {last_rows})", astuple(changes.new_day))
        for order in changes.orders:
            self._db.execute("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ?)", astuple(order))
        for player in changes.erased:
            self._db.execute(
                "UPDATE orders SET detail = '' WHERE player = ? AND what = 'RenamePlayer'", (player,)
            )

    def _write_history(self, changes: Changes) -> None:
        self._each(
            "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?)",
            [(each.source, each.target, each.amount, each.reason) for each in changes.transfers],
        )
        self._each(
            "INSERT INTO moves VALUES (NULL, ?, ?, ?)",
            [(each.player, each.room, each.move) for each in changes.moves],
        )
        self._each("INSERT INTO disqualified VALUES (?, ?)", changes.disqualified)
        for game in changes.games:
            self._write_game(game)
        # A seed is kept for as long as a game that was dealt from it.
        self._each(
            "INSERT OR IGNORE INTO revealed_seeds"
            " SELECT commitment, ? FROM games WHERE commitment = ? LIMIT 1",
            [(seed, commitment(seed)) for seed in changes.revealed_seeds],
        )
        for tournament in changes.tournaments:
            self._write_tournament(tournament)

    def _write_game(self, game: FinishedGame) -> None:
        game_id = self._db.execute(
            "INSERT INTO games (room, commitment, record, home, time_ms) VALUES (?, ?, ?, ?, ?)",
            (game.room, game.commitment, encode(game.record), game.home, game.time_ms),
        ).lastrowid
        self._each(
            "INSERT INTO game_players VALUES (?, ?, ?, ?)",
            [(game_id, position, player, net) for position, (player, net) in enumerate(game.nets)],
        )

    def _write_tournament(self, finished: FinishedTournament) -> None:
        state, terms = finished.state, finished.state.terms
        lengths_ms = encode(state.deal_lengths_ms or [1000 * terms.deal_seconds] * terms.deals)
        self._db.execute(
            "INSERT INTO tournaments (id, name, format, preset, deal_lengths_ms, entrants)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (state.id, terms.name, terms.format, terms.preset, lengths_ms, len(finished.placings)),
        )
        self._each(
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (state.id, position, each.place, each.player.id, *astuple(each.score), each.stack)
                for position, each in enumerate(finished.placings)
            ],
        )

    def _each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            self._db.executemany(statement, rows)
