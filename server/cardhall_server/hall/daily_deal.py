"""The deal of the day: one solo deal that every account gets, unless the programme has an event for that.

It is taken from the pool when it is first asked for, so a hall where nobody plays it proves no extra deal.
"""

from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model import marks
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Daily, Player, PooledDeal, TournamentState
from cardhall_server.rooms.formats import format_for
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import WEEKDAYS, EventSettings
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.views import DailyBoard, DailyDeal, DailyOwn

_ITS_NAMES = ("deal of the day", "reparto del día")


def _is_a_deal_of_the_day(event: EventSettings) -> bool:
    all_day_every_day = event.hours == 24 and set(event.days) == set(WEEKDAYS) and not event.dates
    is_named_so = event.name.strip().casefold() in _ITS_NAMES
    return format_for(event).has_a_window and (all_day_every_day or is_named_so)


@dataclass
class DealOfTheDay:
    hall: HallState
    rooms: OpenRooms
    _is_on: bool = False

    def follow_the_calendar(self) -> None:
        """Once a second."""
        hall, before, was_on = self.hall, self._state, self._is_on
        own = [each.id or each.name for each in hall.settings.programme if _is_a_deal_of_the_day(each)]
        event = self._open_event(own[0]) if own else None
        self._is_on = hall.settings.solitaire.deal_of_the_day and (event is not None or not own)
        day = date.fromtimestamp(event.began_at).toordinal() if event and event.began_at else hall.time.day
        daily = replace(before, day=day, tournament=event.id if event and self._is_on else None)
        if day != before.day and before.deal:
            hall.changes.revealed_seeds.append(before.deal.seed)
            daily = replace(daily, deal=None)
        if self._is_on and day not in daily.held and self._is_open:
            daily = replace(daily, held=(*daily.held, day)[-limits.CALENDAR_DAYS :])
        hall.leaderboards.set_day_of_the_deal(day)
        if daily != before:
            hall.setup.change_standing_orders(daily=daily)
        if daily != before or self._is_on != was_on:
            hall.outbox.publish_lobby()

    def day_for(self, player: int) -> int:
        """If they may play it as a solo game."""
        if not self._is_on or self._state.tournament:
            raise Refused("There is no deal of the day to play alone.")
        if not self.hall.players.is_account(player):
            raise Refused("The deal of the day is for accounts. Make one: you keep your chips.")
        return self._state.day

    def deal(self) -> PooledDeal:
        deal = self._state.deal
        if deal is None:
            deal = self.hall.deal_pool.take(self.hall.settings.solitaire.daily_preset)
            self.hall.setup.change_standing_orders(daily=replace(self._state, deal=deal))
        return deal

    def view(self) -> DailyDeal | None:
        if not self._is_on:
            return None
        daily = self._state
        day, held = str(date.fromordinal(daily.day)), self._days_ago(list(daily.held))
        if event := self.rooms.tournaments.get(daily.tournament or 0):
            return DailyDeal(day, event.state.terms.preset, held, tournament=event.id)
        preset = daily.deal.preset if daily.deal else self.hall.settings.solitaire.daily_preset
        return DailyDeal(day, preset, held, DailyBoard(preset, "today", *self.hall.leaderboards.daily))

    def own(self, player: Player, *, has_a_board: bool) -> DailyOwn | None:
        daily, record = self._state, player.stats.daily
        if not (self._is_on and record):
            return None
        mark = marks.totals(player, marks.DAILY).get(marks.BoardKey(marks.DAILY, "today", daily.day))
        return DailyOwn(
            streak=record.streak(daily.day, daily.held),
            longest=record.longest,
            played=self._days_ago(list(record.won_on)),
            won=self._days_ago([day for day, won in record.won_on.items() if won]),
            unfinished=has_a_board and daily.day in record.won_on,
            time_ms=marks.inverted(mark) if mark else None,
        )

    @property
    def _state(self) -> Daily:
        return self.hall.setup.standing_orders.daily

    @property
    def _is_open(self) -> bool:
        """The venue alone will not do: a dealer that has just started has yet to look at its hours."""
        hall = self.hall
        in_hours = calendar.is_open(hall.settings.opening_hours, hall.time.unix_time)
        return not hall.setup.venue.closed and (in_hours or hall.setup.standing_orders.opened_on is not None)

    def _open_event(self, event: str) -> TournamentState | None:
        rooms = [each for each in self.rooms.tournaments.values() if each.state.event == event]
        return next((each.state for each in reversed(rooms) if not each.objection_to_newcomers()), None)

    def _days_ago(self, days: list[int]) -> tuple[int, ...]:
        ago = (self._state.day - day for day in days)
        return tuple(sorted(each for each in ago if 0 <= each < limits.CALENDAR_DAYS))
