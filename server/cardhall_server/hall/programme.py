"""Opens the hall's own tournaments when they are due, and fetches their entrants."""

import heapq
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from cardhall_server.hall.held_events import HeldEvents
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.programme_edits import ProgrammeEdits
from cardhall_server.model.deal_pool import DealPool
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Counters, HeldEvent
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.formats import FORMATS, format_for
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import EventSettings, ms
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.views import ComingEvent

_FETCHED = "Your tournament is about to start. Any hand in play is finished for you."
_FETCH_BEFORE_MS = 8000
_PLAN_AGAIN_S = 60
_HOUR_S, _DAY_S = 3600, 86_400
# Screens name the day of the week alone. The hour is for when the clocks go back.
_LISTED_AHEAD_S = 7 * _DAY_S + _HOUR_S
_OPENINGS_TRIED = 16  # for an event that may never fall within the hall's hours


@dataclass
class Programme:
    time: HallTime
    setup: Setup
    counters: Counters
    kiosks: Kiosks
    deal_pool: DealPool
    rooms: OpenRooms

    def __post_init__(self) -> None:
        self._next_starts: dict[EventSettings, int] = {}
        self._planned_at = float("-inf")
        self._held = HeldEvents(self.setup)
        self._edits = ProgrammeEdits(self.time, self.counters, self.rooms, self._held)
        self._followed: tuple[EventSettings, ...] | None = None

    def run(self) -> None:
        """Once a second."""
        self.follow_edits()
        self._note_cancellations()
        for event, start in list(self._plan().items()):
            if self.time.unix_time < start - self._entry_s(event) or self._is_still_open(event):
                continue
            if not self.setup.venue.closed:
                self._open_event(event, start)
            elif not FORMATS[event.format].has_a_window and self.time.unix_time >= start:
                self.plan_again()
        live = [each for each in self.rooms.tournaments.values() if not each.is_over]
        for tournament in live:
            if tournament.is_off_the_calendar() and not self._was_due_by_a_later_date(tournament):
                with self.rooms.inside(tournament):
                    tournament.follow_calendar()
            if tournament.fetches_entrants:
                self._fetch_entrants(tournament)
        coming_and_on = [*self.setup.settings.programme, *[each.state.terms for each in live]]
        self.deal_pool.want([kind for each in coming_and_on for kind in format_for(each).pooled_deals(each)])

    def coming(self) -> tuple[ComingEvent, ...]:
        soonest = heapq.nsmallest(limits.LISTED_EVENTS, self._plan().items(), key=lambda item: item[1])
        now = self.time.unix_time
        return tuple(
            ComingEvent(
                event.name, event.format, event.preset, max(0, ms(start - now)), *calendar.local_label(start)
            )
            for event, start in soonest
            if start - now <= _LISTED_AHEAD_S
        )

    def open(self, terms: Terms, due_at: float, *, on_programme: bool = False) -> Tournament:
        """`due_at` is when it starts or, for an open event, closes."""
        for_ms = max(0, ms(due_at - self.time.unix_time))
        with self.rooms.inside(self.rooms.open_tournament(None, terms, for_ms)) as tournament:
            tournament.state.due_at, tournament.state.on_programme = round(due_at), on_programme
        return tournament

    def follow_edits(self) -> None:
        """The file may also have been edited while the dealer was down."""
        if (programme := self.setup.settings.programme) is not self._followed:
            self._followed = programme
            self._edits.follow(programme)
            self.plan_again()

    def plan_again(self) -> None:
        self._planned_at = float("-inf")

    def _plan(self) -> dict[EventSettings, int]:
        """Each event's next start. It is worked out each minute, in case the time of day is reset."""
        now = self.time.unix_time
        if abs(now - self._planned_at) >= _PLAN_AGAIN_S:
            events = self.setup.settings.programme
            self._next_starts = {event: start for event in events if (start := self._next_start(event))}
            self._planned_at = now
        return self._next_starts

    def _next_start(self, event: EventSettings) -> int | None:
        """A missed timed event is passed over. An open one still opens, for the rest of its window."""
        now = self.time.unix_time
        opened = self._held.latest_start(event, now)
        if not FORMATS[event.format].has_a_window:
            return self._next_while_open(event, max(now, opened))
        begun = takewhile(
            lambda start: start <= now, calendar.starts(event, max(now - 3600 * event.hours - _DAY_S, opened))
        )
        latest = max(begun, default=None)
        if latest and calendar.window_end(event, latest) > now:
            return latest
        return next(calendar.starts(event, max(now, opened)), None)

    def _next_while_open(self, event: EventSettings, after: float) -> int | None:
        """Nobody could enter an event that starts out of hours, or just as the hall opens."""
        hours, kept_open_on = self.setup.settings.opening_hours, self.setup.standing_orders.opened_on
        for _ in range(_OPENINGS_TRIED):
            start = next(calendar.starts(event, after), None)
            if start is None or calendar.is_open_for(hours, start):
                return start
            if calendar.hall_day(start, self.setup.settings.day_begins) == kept_open_on:
                return start
            if (opens := calendar.next_opening(hours, start - 1)) is None:
                break
            after = opens
        return None

    def _is_still_open(self, event: EventSettings) -> bool:
        """Whatever the date says, an open event has one window at a time."""
        live = filter(None, map(self._edits.live, self._held.of(event)))
        return any(each.has_a_window and not each.objection_to_newcomers() for each in live)

    def _was_due_by_a_later_date(self, tournament: Tournament) -> bool:
        """The machine's clock went back, and either date may be the right one. Game time can end it."""
        state = tournament.state
        return ms((state.due_at or 0) - self.time.unix_time - _HOUR_S) > state.clock.total_ms

    def _note_cancellations(self) -> None:
        for held in self._held.all:
            if (room := self.rooms.tournaments.get(held.tournament)) and room.state.phase == "cancelled":
                self._held.change(held, replace(held, called_off=True))

    def _entry_s(self, event: EventSettings) -> float:
        minutes = self.setup.settings.tournaments.entry_minutes
        return 0 if FORMATS[event.format].has_a_window else 60 * min(minutes, event.every_minutes or minutes)

    def _open_event(self, event: EventSettings, start: int) -> None:
        due_at = calendar.window_end(event, start) if FORMATS[event.format].has_a_window else start
        with self.rooms.inside(self.open(event.terms, due_at, on_programme=True)) as tournament:
            tournament.state.began_at = start
            tournament.state.event = event.id or event.name
        self._held.add(HeldEvent(event.name, start, tournament.id, event.id))
        if next_start := self._next_start(event):
            self._next_starts[event] = next_start
        else:
            del self._next_starts[event]

    def _fetch_entrants(self, tournament: Tournament) -> None:
        """Brings those who entered from elsewhere, unless it would cost them another tournament."""
        state, rooms = tournament.state, self.rooms
        if state.phase not in ("waiting", "break") or state.clock.left(self.time.now_ms) > _FETCH_BEFORE_MS:
            return
        for entrant in list(tournament.entrants.values()):
            if entrant.state == "waiting" and (kiosk := self.kiosks.of(entrant.player)):
                other = rooms.room_at(kiosk.at)
                if isinstance(other, Tournament) and other.needs(entrant.player):
                    continue
                rooms.go(kiosk, tournament.id)
                if isinstance(other, Table):
                    self.kiosks.notify(kiosk, _FETCHED)
