"""Keeps the leagues' tables up to date, and answers questions about past results."""

from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from cardhall_server.hall.action_table import (
    ADMINS,
    DEVICES,
    GATEWAYS,
    Waiting,
    answer,
    handles,
    off_the_loop,
)
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.jobs import HistoryRead, ReadHistory
from cardhall_server.model.league_tables import all_tables, leaders_of, read_league_tables
from cardhall_server.model.seasons import AsOf, LeaguesSet
from cardhall_server.model.state import Kiosk, Player
from cardhall_server.model.stored_reports import SlowReports
from cardhall_server.settings.leagues import LeagueSettings
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.emblems import emblem_of
from cardhall_shared.protocol.leagues import LeagueRow
from cardhall_shared.protocol.reports import EventReport, LeagueReport, PastResults
from cardhall_shared.protocol.results import (
    ListResults,
    ReadLeague,
    ReadResult,
)


@dataclass
class Leagues:
    hall: HallState
    rooms: OpenRooms

    def __post_init__(self) -> None:
        self.job: ReadHistory | None = None
        self._stored: tuple[LeagueSettings, ...] | None = None
        self._is_stale = True
        self._as_of = self._now()

    def heed_the_calendar(self) -> None:
        before, self._as_of = self._as_of, self._now()
        self._is_stale |= self._as_of != before and self.hall.leagues.has_seasons

    def conclude(self) -> list[ReadHistory]:
        """At the end of each turn. A job starts after the commit, so it reads this turn's changes."""
        hall = self.hall
        if hall.settings.leagues != self._stored:
            self._stored, self._is_stale = hall.settings.leagues, True
            hall.changes.leagues = LeaguesSet(self._stored, self._now())
        if hall.leagues.has_seasons or self.job:
            self._is_stale |= self._has_news()
        if self.job or not self._is_stale:
            return []
        self._is_stale = False
        as_of = self._as_of = self._now()
        self.job = ReadHistory(b"", lambda stored: read_league_tables(stored.results, as_of))
        return [self.job]

    def receive(self, read: HistoryRead) -> None:
        hall, self.job = self.hall, None
        if read.damage:
            hall.setup.problems.damage(read.damage)
        elif read.found != hall.leagues:
            hall.leagues = read.found
            hall.outbox.publish_lobby()

    @handles(ListResults, ADMINS | DEVICES | GATEWAYS, "question")
    def list_results(self, by: Kiosk, question: ListResults) -> Waiting:
        as_of, everyones, before = self._now(), by.role != "gateway", question.before

        def read(stored: SlowReports) -> PastResults:
            tables = () if before is not None else all_tables(stored.results, as_of)
            events = stored.results.past_events(
                limits.LARGEST_INTEGER if before is None else before, everyones=everyones
            )
            return PastResults(tuple(leaders_of(table) for _, table in tables), *events)

        return answer(report=(yield from off_the_loop(by, read)))

    @handles(ReadResult, ADMINS | DEVICES | GATEWAYS, "question")
    def read_result(self, by: Kiosk, question: ReadResult) -> Waiting:
        as_of, everyones = self._now(), by.role != "gateway"

        def read(stored: SlowReports) -> EventReport | None:
            result = stored.results.result(question.tournament)
            if result is None or not (result.by_the_hall or everyones):
                return None
            leagues = [
                replace(stored.results.table(id_, each.league, as_of), rows=())
                for id_, each in stored.results.seasons().items()
                if any(one.award.points for one in result.finishers)
                and each.league.counts(result.terms.name, result.event_id, result.day)
            ]
            return EventReport(result.as_event(), tuple(leagues))

        if (report := (yield from off_the_loop(by, read))) is None:
            raise Refused("The hall has no result with that number.")
        return answer(report=report)

    @handles(ReadLeague, ADMINS | DEVICES | GATEWAYS, "question")
    def read_league(self, by: Kiosk, question: ReadLeague) -> Waiting:
        as_of = self._now()

        def read(stored: SlowReports) -> LeagueReport | None:
            if (season := stored.results.seasons().get(question.league)) is None:
                return None
            table = stored.results.table(question.league, season.league, as_of)
            return LeagueReport(table, stored.results.events_of(season.league))

        if (report := (yield from off_the_loop(by, read))) is None:
            raise Refused("The hall has no league with that number.")
        return answer(report=report)

    def _has_news(self) -> bool:
        changes, places = self.hall.changes, self.hall.leagues.places
        # A table that is still being read may hold anyone's old name.
        is_renamed = any(
            _looks_different(player, places[id_][0].row)
            if id_ in places
            else self.job and player.kind == "account"
            for id_, player in changes.players.items()
        )
        return is_renamed or any(each.by_the_hall for each in changes.results.values())

    def _now(self) -> AsOf:
        states = [each.state for each in self.rooms.tournaments.values()]
        live = [
            (each.terms.name, each.event, date.fromtimestamp(each.began_at))
            for each in states
            if each.host is None and each.began_at and not each.is_over
        ]
        return AsOf(date.fromtimestamp(self.hall.unix_time), tuple(live))


def _looks_different(player: Player, row: LeagueRow) -> bool:
    return (row.name, row.emblem) != (player.name, emblem_of(player.id, player.emblem))
