"""Reading the history, row by row, for `audit` and `export`."""

import sqlite3
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from cardhall_server.state import BOT_KINDS
from cardhall_shared.records.record import RecordedPlayer
from cardhall_shared.tournament.standings import Score


class StoredGame(Struct, frozen=True):
    id: int
    record: bytes
    seed: bytes | None  # once it is revealed
    players: tuple[RecordedPlayer, ...]
    nets: tuple[int, ...]


class StoredPlacing(Struct, frozen=True):
    place: int
    player: int
    score: Score


class StoredTournament(Struct, frozen=True):
    id: int
    deals: int
    deal_ms: int
    placings: list[StoredPlacing]


class History:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def damage(self) -> list[str]:
        return [finding for (finding,) in self._db.execute("PRAGMA quick_check(5)") if finding != "ok"]

    def count_moves(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM moves").fetchone()[0])

    def count_games(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM games").fetchone()[0])

    def games(self) -> Iterator[StoredGame]:
        rows = self._db.execute(
            "SELECT games.id, record, seed, player, name, kind, net_tenths FROM games"
            " LEFT JOIN revealed_seeds USING (commitment)"
            " LEFT JOIN game_players ON game = games.id LEFT JOIN players ON players.id = player"
            " ORDER BY games.id, position"
        )
        for (game_id, record, seed), group in groupby(rows, key=lambda row: row[:3]):
            seats = [row[3:] for row in group if row[3] is not None]
            players = tuple(
                RecordedPlayer(player, name, kind in BOT_KINDS) for player, name, kind, _ in seats
            )
            yield StoredGame(game_id, record, seed, players, tuple(net for *_, net in seats))

    def tournament(self, tournament: int) -> StoredTournament | None:
        """None until it has finished."""
        terms = self._db.execute(
            "SELECT deals, deal_ms FROM tournaments WHERE id = ?", (tournament,)
        ).fetchone()
        if terms is None:
            return None
        query = (
            "SELECT place, player, won, home, time_ms FROM placings WHERE tournament = ? ORDER BY position"
        )
        rows = self._db.execute(query, (tournament,))
        placings = [StoredPlacing(place, player, Score(*score)) for place, player, *score in rows]
        return StoredTournament(tournament, terms[0], terms[1], placings)

    def transfers(self) -> Iterator[tuple[str, str, int, str]]:
        """Source, target, tenths and reason."""
        return self._db.execute("SELECT source, target, tenths, reason FROM transfers ORDER BY id")

    def balances(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT account, tenths FROM balances"))
