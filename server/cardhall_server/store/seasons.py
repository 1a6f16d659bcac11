"""Storing seasons, and reading their tables and events. The reading is too slow for the loop."""

import sqlite3
from datetime import date

from msgspec.json import decode, encode

from cardhall_server.model.results import Result
from cardhall_server.model.seasons import AsOf, LeaguesSet, Scored, Season, league_table, seasons_after
from cardhall_server.settings.leagues import LeagueSettings
from cardhall_server.store.results import read_results
from cardhall_server.store.schema import CHOSEN_EMBLEM
from cardhall_shared import limits
from cardhall_shared.protocol.leagues import League
from cardhall_shared.protocol.results import Event

_COUNTED = " OR ".join(
    f"({column} IN (SELECT value FROM json_each(?)) AND day BETWEEN ? AND ?)"
    for column in ("event", "event_id")
)


def write_seasons(db: sqlite3.Connection, change: LeaguesSet) -> None:
    def has_points(league: LeagueSettings) -> bool:
        return bool(db.execute(f"SELECT 1 FROM points WHERE {_COUNTED} LIMIT 1", _values(league)).fetchall())

    stored = _seasons(db)
    kept, new = seasons_after(change, stored, has_points)
    db.executemany("DELETE FROM seasons WHERE id = ?", [(id_,) for id_ in stored.keys() - kept])
    changed = [(id_, season) for id_, season in kept.items() if season != stored[id_]]
    rows = [(id_, encode(season)) for id_, season in [*changed, *[(None, each) for each in new]]]
    db.executemany("REPLACE INTO seasons VALUES (?, ?)", rows)


def prune_points(db: sqlite3.Connection, tournament: int) -> None:
    """Unless a season counts them."""
    about = db.execute(
        "SELECT event, event_id, day FROM points WHERE tournament = ? LIMIT 1", (tournament,)
    ).fetchall()
    for name, id_, day in about:
        if not any(each.league.counts(name, id_, date.fromisoformat(day)) for each in _seasons(db).values()):
            db.execute("DELETE FROM points WHERE tournament = ?", (tournament,))


class StoredResults:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def seasons(self) -> dict[int, Season]:
        return _seasons(self._db)

    def table(self, id_: int, league: LeagueSettings, as_of: AsOf) -> League:
        query = f"SELECT tournament, day, player, name, place, points, {CHOSEN_EMBLEM} FROM points"
        query += f" JOIN players ON id = player WHERE {_COUNTED}"
        return league_table(
            id_, league, [Scored(*row) for row in self._db.execute(query, _values(league))], as_of
        )

    def events_of(self, league: LeagueSettings) -> tuple[Event, ...]:
        chosen = (
            f"WHERE id IN (SELECT tournament FROM points WHERE {_COUNTED}) ORDER BY finish_order DESC LIMIT ?"
        )
        found = read_results(self._db, chosen, *_values(league), limits.LISTED_PAST_EVENTS)
        return tuple(each.as_event(only_winners=True) for each in found)

    def result(self, tournament: int) -> Result | None:
        return next(read_results(self._db, "WHERE id = ?", tournament), None)

    def past_events(self, before: int, *, everyones: bool) -> tuple[tuple[Event, ...], int | None]:
        """With the `before` of any older ones."""
        whose = "" if everyones else "by_the_hall AND"
        chosen = f"WHERE {whose} finish_order < ? ORDER BY finish_order DESC LIMIT ?"
        most = limits.LISTED_PAST_EVENTS
        order = self._db.execute(
            f"SELECT finish_order FROM tournaments {chosen}", (before, most + 1)
        ).fetchall()
        events = tuple(
            each.as_event(only_winners=True) for each in read_results(self._db, chosen, before, most)
        )
        return events, order[most - 1][0] if len(order) > most else None


def _seasons(db: sqlite3.Connection) -> dict[int, Season]:
    return {id_: decode(state, type=Season) for id_, state in db.execute("SELECT id, state FROM seasons")}


def _values(league: LeagueSettings) -> tuple[str, ...]:
    return 2 * (encode(sorted(league.event_keys)).decode(), str(league.starts), str(league.ends))
