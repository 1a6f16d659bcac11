"""The programme and the opening hours, laid out by day."""

from datetime import date, timedelta

from cardhall_server.rooms.formats import FORMATS
from cardhall_server.settings.calendar import falls_on, hours_on, is_open_for, local_label, starts_on
from cardhall_server.settings.schema import Settings
from cardhall_shared.protocol.settings import PlannedDay, PlannedEvent


def week_from(first: date, settings: Settings) -> tuple[PlannedDay, ...]:
    return tuple(_planned(first + timedelta(later), settings) for later in range(7))


def _planned(day: date, settings: Settings) -> PlannedDay:
    hours, events = settings.opening_hours, []
    for number, event in enumerate(settings.programme, start=1):
        if falls_on(event, day) and (starts := starts_on(event, day)):
            waits = FORMATS[event.format].has_a_window  # for the hall to open
            held = [each for each in starts if waits or is_open_for(hours, each)]
            first, last = (local_label((held or starts)[end])[1] for end in (0, -1))
            events.append(PlannedEvent(number, first, last, bool(held)))
    times = tuple((line.opens, line.closes) for line in hours_on(hours, day))
    return PlannedDay(day.isoformat(), times, tuple(sorted(events, key=lambda each: each.first)))
