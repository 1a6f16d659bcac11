"""Reading the history, row by row, for `audit`, `export` and kiosks that look back."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import groupby

import msgspec
from msgspec import Struct

from cardhall_server.model.state import BOT_KINDS, Player
from cardhall_server.model.stored_games import StoredGame
from cardhall_shared.records.record import RecordedPlayer
from cardhall_shared.tournament.standings import Format, Score

# A solitaire game shows every card, so it stays shut until its seed is revealed. Only those have a `home`.
_IS_OPEN = "(seed IS NOT NULL OR home IS NULL)"
_RECENT_GAMES = 500
_GAMES_A_BATCH = 200


class StoredPlacing(Struct, frozen=True):
    place: int
    player: int
    score: Score
    stack: int | None


class StoredTournament(Struct, frozen=True):
    id: int
    format: Format
    deal_lengths_ms: list[int]
    placings: list[StoredPlacing]


class History:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def damage(self) -> Iterator[str]:
        yield from (
            finding for (finding,) in self._db.execute("PRAGMA quick_check(5)").fetchall() if finding != "ok"
        )

    def unreadable_players(self) -> Iterator[int]:
        for player, state in self._db.execute("SELECT id, state FROM players WHERE NOT retired"):
            try:
                msgspec.json.decode(state, type=Player)
            except msgspec.DecodeError:
                yield player

    def count_transfers(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM transfers").fetchone()[0])

    def count_moves(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM moves").fetchone()[0])

    def count_games(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM games").fetchone()[0])

    def games(self) -> Iterator[StoredGame]:
        """Those stored by now. They are read a batch at a time, so a caller who pauses holds nothing open."""
        first, last = self._db.execute(
            "SELECT (SELECT min(id) FROM games), (SELECT max(id) FROM games)"
        ).fetchone()
        for start in range(first or 1, (last or 0) + 1, _GAMES_A_BATCH):
            yield from list(
                self._games("WHERE games.id BETWEEN ? AND ?", start, min(last, start + _GAMES_A_BATCH - 1))
            )

    def open_game(self, game: int) -> StoredGame | None:
        return next(self._games(f"WHERE games.id = ? AND {_IS_OPEN}", game), None)

    def open_games(self, player: int | None, before: int, most: int) -> list[StoredGame]:
        """Newest first; with no player, everyone's."""
        chosen, values = f"WHERE id < ? AND {_IS_OPEN} ORDER BY id", [before, most]
        if player is not None:
            chosen = (
                f"JOIN game_players ON game = id WHERE player = ? AND game < ? AND {_IS_OPEN} ORDER BY game"
            )
            values.insert(0, player)
        query = (
            f"SELECT DISTINCT id FROM games LEFT JOIN revealed_seeds USING (commitment) {chosen} DESC LIMIT ?"
        )
        return list(self._games(f"WHERE games.id IN ({query})", *values))[::-1]

    def recent_rounds(self, player: int, most: int) -> list[StoredGame]:
        """Blackjack outside tournaments, newest first. It looks only so far back, so that it stays quick."""
        latest = "SELECT DISTINCT game FROM game_players WHERE player = ? ORDER BY game DESC LIMIT ?"
        rounds = (
            f"SELECT id FROM games WHERE id IN ({latest}) AND home IS NULL"
            """ AND NOT instr(CAST(record AS TEXT), '"tournament":') ORDER BY id DESC LIMIT ?"""
        )
        return list(self._games(f"WHERE games.id IN ({rounds})", player, _RECENT_GAMES, most))[::-1]

    def best_of_deal(self, commitment: str) -> StoredGame | None:
        best = "SELECT id FROM games WHERE commitment = ? ORDER BY home DESC, time_ms, id LIMIT 1"
        return next(self._games(f"WHERE games.id = ({best})", commitment), None)

    def _games(self, where: str, *values: object) -> Iterator[StoredGame]:
        rows = self._db.execute(
            "SELECT games.id, ended_at, record, seed, player, name, kind, entrant, net_tenths FROM games"
            " LEFT JOIN revealed_seeds USING (commitment)"
            " LEFT JOIN game_players ON game = games.id LEFT JOIN players ON players.id = player"
            " LEFT JOIN disqualified ON tournament = room AND entrant = player"
            f" {where} ORDER BY games.id, position",
            values,
        )
        for (game_id, ended_at, record, seed), group in groupby(rows, key=lambda row: row[:4]):
            seats = [row[4:] for row in group if row[4] is not None]
            players = tuple(
                RecordedPlayer(id_, name, kind in BOT_KINDS, bool(out)) for id_, name, kind, out, _ in seats
            )
            yield StoredGame(game_id, ended_at, record, seed, players, tuple(net for *_, net in seats))

    def placings(self) -> Iterator[tuple[int, int, str, str, str, int, str, str, int, int, int, int | None]]:
        """Tournament, when it ended, its name, format and preset; place, name, kind, score and stack."""
        return self._db.execute(
            "SELECT tournament, ended_at, tournaments.name, format, preset, place, players.name, kind,"
            " won, home, time_ms, stack_tenths FROM tournaments JOIN placings ON tournament = tournaments.id"
            " JOIN players ON players.id = player ORDER BY finish_order, position"
        )

    def tournament(self, tournament: int) -> StoredTournament | None:
        """None until it has finished."""
        query = "SELECT format, deal_lengths_ms FROM tournaments WHERE id = ?"
        terms = self._db.execute(query, (tournament,)).fetchone()
        if terms is None:
            return None
        query = (
            "SELECT place, player, stack_tenths, won, home, time_ms FROM placings"
            " WHERE tournament = ? ORDER BY position"
        )
        rows = self._db.execute(query, (tournament,))
        placings = [
            StoredPlacing(place, player, Score(*score), stack) for place, player, stack, *score in rows
        ]
        return StoredTournament(tournament, terms[0], json.loads(terms[1]), placings)

    def transfers(self) -> Iterator[tuple[str, str, int, str]]:
        """Source, target, tenths and reason."""
        return self._db.execute("SELECT source, target, tenths, reason FROM transfers ORDER BY id")

    def balances(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT account, tenths FROM balances"))

    def carried_balances(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT account, tenths FROM carried_balances"))

    def carried_winnings(self) -> dict[int, int]:
        return dict(self._db.execute("SELECT player, tenths FROM carried_winnings"))
