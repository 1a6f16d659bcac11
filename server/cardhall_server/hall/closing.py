"""Closes and opens the hall, by its opening hours or by order.

Without hours, an order to close holds until the next day begins. With them it holds until they next open the
hall, and an order to open out of hours holds until then or the next day, whichever is first.
"""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.setup import Setup
from cardhall_server.settings import calendar
from cardhall_shared import limits
from cardhall_shared.protocol.messages import Opening

_DAY_S = 86_400


@dataclass
class Closing:
    time: HallTime
    setup: Setup
    rooms: OpenRooms

    def __post_init__(self) -> None:
        self._worked_out_for: object = None

    def order(self, *, is_open: bool) -> None:
        now, today = self.time.unix_time, self.time.day
        is_out_of_hours = not calendar.is_open(self.setup.settings.opening_hours, now)
        self.setup.change_standing_orders(
            closed_on=None if is_open else today,
            opened_on=today if is_open and is_out_of_hours else None,
            door_ordered_at=int(now),
        )
        self._follow_hours()
        self._rearrange()

    def keep_time(self) -> None:
        """Once a second, and after a reload. Hours turn on the minute."""
        setup = self.setup
        if self._worked_out_for != (moment := (self.time.unix_time // 60, setup.settings.opening_hours)):
            self._worked_out_for, was_closed = moment, setup.venue.closed
            if self._order_has_run_out():
                setup.change_standing_orders(closed_on=None, opened_on=None)
            self._follow_hours()
            if setup.venue.closed != was_closed:
                self._rearrange()

    def _order_has_run_out(self) -> bool:
        standing, hours, now = (
            self.setup.standing_orders,
            self.setup.settings.opening_hours,
            self.time.unix_time,
        )
        if (day := standing.closed_on or standing.opened_on) is None:
            return False
        if not hours or standing.door_ordered_at is None:
            return day != self.time.day
        opens = calendar.next_opening(hours, standing.door_ordered_at)
        was_given_ahead = standing.door_ordered_at > now + _DAY_S  # under a date that was wrong
        is_stale = standing.opened_on not in (None, self.time.day)
        return was_given_ahead or is_stale or (opens is not None and opens <= now)

    def _follow_hours(self) -> None:
        hours, now = self.setup.settings.opening_hours, self.time.unix_time
        coming = islice(
            (span for span in calendar.openings(hours, now) if span[0] > now), limits.LISTED_OPENINGS
        )
        self.setup.use_hours(
            in_hours=calendar.is_open(hours, now),
            openings=tuple(_opening(opens, closes, now) for opens, closes in coming),
        )

    def _rearrange(self) -> None:
        self.rooms.arrange_tables()
        for tournament in list(self.rooms.tournaments.values()):
            if self.setup.venue.closed and tournament.state.phase == "waiting":
                with self.rooms.inside(tournament):
                    tournament.cancel()


def _opening(opens: int, closes: int, now: float) -> Opening:
    day = date.fromtimestamp(opens)
    days_away = (day - date.fromtimestamp(now)).days
    return Opening(str(day), days_away, calendar.local_label(opens)[1], calendar.local_label(closes)[1])
