"""Loading the hall, and committing each turn's changes as one transaction."""

import sqlite3
from collections.abc import Callable
from itertools import chain
from typing import TypeVar, cast

import msgspec

from cardhall_server.model.changes import Changes, Saved
from cardhall_server.model.ledger import BANK, CAGE, HOUSE, STACK_PREFIX, STAKE_PREFIX, wallet
from cardhall_server.model.state import (
    BOT_KINDS,
    Counters,
    Entrant,
    Kiosk,
    Player,
    PooledDeal,
    RoomState,
    StandingOrders,
)
from cardhall_server.store import pruning
from cardhall_server.store.history import History
from cardhall_server.store.reports import StoredReports
from cardhall_server.store.writer import Writer
from cardhall_shared import limits
from cardhall_shared.protocol.views import Placing, PlayerView, TournamentResult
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
        self._writer = Writer(db)
        self.reports = StoredReports(db)

    def close(self) -> None:
        self._writer.close()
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
                deal_pool=self._states(PooledDeal, "SELECT state FROM stock ORDER BY rowid"),
            )
        except (sqlite3.Error, msgspec.DecodeError, TypeError) as error:
            raise Unreadable(error) from error
        if missing := saved.players_named() - {player.id for player in players}:
            raise Unreadable(f"player {min(missing)} is missing")
        return saved

    def commit(self, changes: Changes) -> None:
        """On `StoreError` the changes are stored either whole or not at all."""
        self._in_a_transaction(self._writer.write, changes)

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

    def _states(self, kind: type[_T], query: str) -> list[_T]:
        decoder = msgspec.json.Decoder(kind)
        return [decoder.decode(state) for (state,) in self._db.execute(query)]

    def _balances(self, players: list[Player]) -> dict[str, int]:
        """All but the wallets of retired guests, which pile up for ever and are never used."""
        query = "SELECT account, tenths FROM balances WHERE account"
        rows = [
            self._db.execute(f"{query} GLOB '{STAKE_PREFIX}*' OR account GLOB '{STACK_PREFIX}*'").fetchall()
        ]
        for account in (BANK, HOUSE, CAGE, *[wallet(player.id) for player in players]):
            rows.append(self._db.execute(f"{query} = ?", (account,)).fetchall())
        return dict(chain.from_iterable(rows))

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
