"""Reading the history, row by row, for `audit`, `export` and kiosks that look back."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from itertools import groupby

import msgspec

from cardhall_server.model.results import Result
from cardhall_server.model.state import BOT_KINDS, Player
from cardhall_server.model.stored_games import StoredGame
from cardhall_server.store.results import PointsRow, read_results
from cardhall_server.store.schema import CHOSEN_EMBLEM
from cardhall_shared.records.record import RecordedPlayer

# A solitaire game shows every card, so it stays shut until its seed is revealed. Only those have a `home`.
_IS_OPEN = "(seed IS NOT NULL OR home IS NULL)"
_RECENT_GAMES = 500
_GAMES_A_BATCH = 200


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
        return next(self._games(f"WHERE games.id = ? AND {_IS_OPEN}", game, to_show=True), None)

    def open_games(self, player: int | None, before: int, most: int, bots: bool = True) -> list[StoredGame]:
        """Newest first; with no player, everyone's."""
        wanted = _IS_OPEN if bots else f"NOT bots_only AND {_IS_OPEN}"
        chosen, values = f"WHERE id < ? AND {wanted} ORDER BY id", [before, most]
        if player is not None:
            chosen = (
                f"JOIN game_players ON game = id WHERE player = ? AND game < ? AND {_IS_OPEN} ORDER BY game"
            )
            values.insert(0, player)
        query = (
            f"SELECT DISTINCT id FROM games LEFT JOIN revealed_seeds USING (commitment) {chosen} DESC LIMIT ?"
        )
        return list(self._games(f"WHERE games.id IN ({query})", *values, to_show=True))[::-1]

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
        return next(self._games(f"WHERE games.id = ({best})", commitment, to_show=True), None)

    def _games(self, where: str, *values: object, to_show: bool = False) -> Iterator[StoredGame]:
        rows = self._db.execute(
            "SELECT games.id, ended_at, record, seed, player, name, kind, entrant, net_tenths,"
            f" {CHOSEN_EMBLEM if to_show else 'NULL'} FROM games"
            " LEFT JOIN revealed_seeds USING (commitment)"
            " LEFT JOIN game_players ON game = games.id LEFT JOIN players ON players.id = player"
            " LEFT JOIN disqualified ON tournament = room AND entrant = player"
            f" {where} ORDER BY games.id, position",
            values,
        )
        for (game_id, ended_at, record, seed), group in groupby(rows, key=lambda row: row[:4]):
            seats = [row[4:] for row in group if row[4] is not None]
            players = tuple(
                RecordedPlayer(id_, name, kind in BOT_KINDS, bool(out)) for id_, name, kind, out, *_ in seats
            )
            nets, emblems = tuple(net for *_, net, _ in seats), {id_: chosen for id_, *_, chosen in seats}
            yield StoredGame(game_id, ended_at, record, seed, players, nets, emblems)

    def results(self, first: date = date.min, last: date = date.max) -> Iterator[Result]:
        """Of the events of these days, in the order of finishing."""
        return read_results(
            self._db, "WHERE day BETWEEN ? AND ? ORDER BY finish_order", str(first), str(last)
        )

    def tournament(self, tournament: int) -> Result | None:
        """None until it has finished."""
        return next(read_results(self._db, "WHERE id = ?", tournament), None)

    def points(self, tournament: int) -> list[PointsRow]:
        query = "SELECT player, event, event_id, day, place, points FROM points WHERE tournament = ?"
        return self._db.execute(query, (tournament,)).fetchall()

    def disqualified_afterwards(self) -> set[tuple[int, int]]:
        """Tournament and player."""
        query = "SELECT tournament, player FROM disqualified NATURAL JOIN placings WHERE player = entrant"
        return set(self._db.execute(query))

    def movers(self) -> set[tuple[int, int]]:
        """Each finished tournament, with each player who sent it a move."""
        return set(
            self._db.execute(
                "SELECT DISTINCT room, player FROM moves WHERE room IN (SELECT id FROM tournaments)"
            )
        )

    def transfers(self) -> Iterator[tuple[str, str, int, str]]:
        """Source, target, tenths and reason."""
        return self._db.execute("SELECT source, target, tenths, reason FROM transfers ORDER BY id")

    def balances(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT account, tenths FROM balances"))

    def carried_balances(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT account, tenths FROM carried_balances"))

    def carried_winnings(self) -> dict[int, int]:
        return dict(self._db.execute("SELECT player, tenths FROM carried_winnings"))
