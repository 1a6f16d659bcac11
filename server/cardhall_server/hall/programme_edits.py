"""Brings the events that are already open into step with an edited programme. No entrant is lost by it."""

from dataclasses import dataclass

from msgspec.structs import replace

from cardhall_server.hall.held_events import HeldEvents, start_now_meant
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.state import Counters, HeldEvent
from cardhall_server.rooms.formats import FORMATS
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import EventSettings, ms

# What entrants get to reach their screens, when their event is moved to a time that has passed.
_NOTICE_S = 30


@dataclass
class ProgrammeEdits:
    time: HallTime
    counters: Counters
    rooms: OpenRooms
    held: HeldEvents

    def follow(self, programme: tuple[EventSettings, ...]) -> None:
        """An event that was taken out of the programme is played to its end."""
        self._take_over_older_notes()
        self.held.match(programme)
        for event in programme:
            for held in (its_own := self.held.of(event)):
                if tournament := self.live(held):
                    self._edit(event, held, tournament)
                elif held is its_own[-1] and (start := start_now_meant(event, held.start)) != held.start:
                    # Today's has been held, whatever its time is now. One that was called off may try again.
                    moved = replace(held, start=start or held.start)
                    self.held.change(held, None if held.called_off else moved)

    def live(self, held: HeldEvent) -> Tournament | None:
        tournament = self.rooms.tournaments.get(held.tournament)
        return None if tournament is None or tournament.is_over else tournament

    def _edit(self, event: EventSettings, held: HeldEvent, tournament: Tournament) -> None:
        state, start = tournament.state, start_now_meant(event, held.start)
        with self.rooms.inside(tournament):
            state.terms, state.event = replace(state.terms, name=event.name), event.id or event.name
            is_unwanted = start is None or state.terms != event.terms
            if is_unwanted and all(map(tournament.hall.players.is_house_bot, tournament.player_ids())):
                tournament.cancel()
                self.held.change(held, None)
            elif start is not None:
                self.held.change(held, replace(held, start=start))
                self._retime(tournament, event, start, has_moved=start != held.start)

    def _retime(self, tournament: Tournament, event: EventSettings, start: int, *, has_moved: bool) -> None:
        state, now = tournament.state, round(self.time.unix_time)
        # It has no time by the calendar once it has started, or staff have taken its clock in hand.
        if state.due_at is None or tournament.has_a_window != FORMATS[event.format].has_a_window:
            return
        if tournament.has_a_window:
            due_at = max(calendar.window_end(event, start), min(state.due_at, now))
        else:
            due_at = max(start, min(state.due_at, now + _NOTICE_S)) if has_moved else state.due_at
        state.clock.extend(ms(due_at - state.due_at))
        state.due_at, state.began_at = due_at, start

    def _take_over_older_notes(self) -> None:
        """Format 2 kept only each name's latest start."""
        scheduled = [each for each in self.rooms.tournaments.values() if each.state.on_programme]
        numbers = {each.state.terms.name: each.id for each in scheduled}
        for name, start in self.counters.events_opened.items():
            self.held.add(HeldEvent(name, start, numbers.get(name, 0)))
        self.counters.events_opened.clear()
