"""Reading what an admin asks about: a day's figures, and the log of orders."""

import sqlite3
from collections import Counter
from datetime import date, datetime
from typing import Any

from cardhall_server.model.names import search_keys
from cardhall_server.model.results import Result
from cardhall_server.settings.spelling import plain_spelling
from cardhall_server.store.results import read_results
from cardhall_server.store.seasons import StoredResults
from cardhall_shared import limits
from cardhall_shared.protocol import reports
from cardhall_shared.protocol.history import Tally

_DAYS = """
SELECT games_before, lead(games_before, 1, :most) OVER later,
    transfers_before, lead(transfers_before, 1, :most) OVER later,
    tournaments_before, lead(tournaments_before, 1, :most) OVER later, day
FROM days WINDOW later AS (ORDER BY id)
"""
_PEOPLES_GAMES = """
FROM games JOIN game_players ON game = games.id JOIN players ON players.id = player
WHERE games.id > ? AND games.id <= ? AND kind IN ('guest', 'account')
"""
_NONE = 0, 0, 0


class StoredReports:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.results = StoredResults(db)

    def departed_guest(self, name: str) -> int | None:
        """Guests' names are used again, so it is the latest."""
        tries = {"name = ? COLLATE NOCASE": name.strip(), "plain_spelling = ?": plain_spelling(name)}
        for where, spelling in tries.items():
            query = f"SELECT id FROM players WHERE retired AND {where} ORDER BY id DESC LIMIT 1"
            for (player,) in self._db.execute(query, (spelling,)).fetchall():
                return int(player)
        return None

    def resting_with(self, text: str) -> tuple[list[int], int]:
        """The first of the resting accounts whose names hold that text, and how many there are."""
        found = (
            "FROM players WHERE resting_name IS NOT NULL"
            " AND (instr(resting_name, ?) OR instr(plain_spelling, ?))"
        )
        keys = search_keys(text)
        first = self._db.execute(
            f"SELECT id {found} ORDER BY resting_name LIMIT ?", (*keys, limits.LISTED_PLAYERS)
        )
        return [id_ for (id_,) in first], self._db.execute(f"SELECT count(*) {found}", keys).fetchone()[0]

    def results_of(self, player: int) -> list[Result]:
        """The latest, newest first."""
        theirs = "SELECT tournament FROM placings WHERE player = ? ORDER BY tournament DESC LIMIT ?"
        found = read_results(
            self._db, f"WHERE id IN ({theirs}) ORDER BY finish_order", player, limits.LISTED_RESULTS
        )
        return list(found)[::-1]

    def log(self, before: int) -> reports.Log:
        rows = self._db.execute(
            "SELECT orders.id, given_at, given_by, what, name, detail FROM orders"
            " LEFT JOIN players ON players.id = player WHERE orders.id < ? ORDER BY orders.id DESC LIMIT ?",
            (before, limits.LISTED_ORDERS),
        )
        return reports.Log(
            tuple(
                reports.LogEntry(id_, f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M:%S}", *rest)
                for id_, at, *rest in rows
            )
        )

    def day(self, day: int) -> reports.DayReport | None:
        if not (stretches := self._stretches(day)):
            return None
        nets: Counter[tuple[int, str]] = Counter()
        counts: Counter[str] = Counter()
        tournaments: list[Result] = []
        for stretch in stretches:
            nets.update(self._nets(stretch[0:2]))
            counts.update(self._games(stretch[0:2]) | self._gifts(stretch[2:4]))
            tournaments += read_results(
                self._db, "WHERE finish_order > ? AND finish_order <= ? AND report_day IS NULL", *stretch[4:6]
            )
        tournaments += read_results(self._db, "WHERE report_day = ?", str(date.fromordinal(day)))
        best = [reports.Winnings(name, net) for (_, name), net in nets.most_common(limits.LISTED_LEADERS)]
        return reports.DayReport(
            date=date.fromordinal(day).isoformat(),
            players=len(nets),
            blackjack_rounds=counts["blackjack"],
            solitaire_games=counts["won"] + counts["lost"],
            solitaire_wins=counts["won"],
            house_net=-nets.total(),
            top_ups=counts["top_up"],
            grants=counts["grant"] - counts["undone"],
            best=tuple(each for each in best if each.net > 0),
            tournaments=tuple(map(_held, tournaments)),
        )

    def tallies_by_day(self, first: int, last: int) -> tuple[Tally, ...]:
        days = range(first, last + 1)
        return tuple(
            Tally(str(date.fromordinal(day)), *self._tallies(day, "0").get(0, _NONE)) for day in days
        )

    def tallies_by_hour(self, day: int, first_hour: int) -> tuple[Tally, ...]:
        found = self._tallies(day, "CAST(strftime('%H', ended_at, 'unixepoch', 'localtime') AS INTEGER)")
        hours = [(first_hour + later) % 24 for later in range(24)]
        return tuple(Tally(f"{hour:02}:00", *found.get(hour, _NONE)) for hour in hours)

    def _tallies(self, day: int, part: str) -> dict[int, tuple[int, ...]]:
        """`part` is SQL for the part of the day that a game falls in."""
        if not (stretches := self._stretches(day)):
            return {}
        games = " UNION ALL ".join(
            [f"SELECT {part} AS part, player, game, home {_PEOPLES_GAMES}"] * len(stretches)
        )
        query = (
            "SELECT part, count(DISTINCT player), count(DISTINCT iif(home IS NULL, game, NULL)),"
            f" count(DISTINCT iif(home IS NULL, NULL, game)) FROM ({games}) GROUP BY part"
        )
        rows = self._db.execute(query, [end for stretch in stretches for end in stretch[0:2]])
        return {row[0]: row[1:] for row in rows}

    def _stretches(self, day: int) -> list[Any]:
        """A day has more than one if the machine's clock was put back."""
        return [row for row in self._db.execute(_DAYS, {"most": limits.LARGEST_INTEGER}) if row[-1] == day]

    def _nets(self, games: tuple[int, int]) -> dict[tuple[int, str], int]:
        query = f"SELECT player, name, sum(net_tenths) {_PEOPLES_GAMES} GROUP BY player"
        return {(player, name): net for player, name, net in self._db.execute(query, games)}

    def _games(self, games: tuple[int, int]) -> dict[str, int]:
        sort = "CASE WHEN home IS NULL THEN 'blackjack' WHEN home = 52 THEN 'won' ELSE 'lost' END"
        return dict(
            self._db.execute(f"SELECT {sort}, count(DISTINCT game) {_PEOPLES_GAMES} GROUP BY 1", games)
        )

    def _gifts(self, transfers: tuple[int, int]) -> dict[str, int]:
        query = (
            "SELECT reason, sum(tenths) FROM transfers JOIN players ON players.id ="
            " CAST(substr(iif(reason = 'undone', source, target), length('player:') + 1) AS INTEGER)"
            " WHERE transfers.id > ? AND transfers.id <= ? AND reason IN ('top_up', 'grant', 'undone')"
            " AND kind IN ('guest', 'account') GROUP BY reason"
        )
        return dict(self._db.execute(query, transfers))


def _held(result: Result) -> reports.HeldTournament:
    event = result.as_event(only_winners=True)
    return reports.HeldTournament(
        event.name, event.format, event.entrants, tuple(row.name for row in event.rows)
    )
