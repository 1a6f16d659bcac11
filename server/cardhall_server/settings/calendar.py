"""When the programme's events start and the hall is open, by this machine's time zone. Times are Unix times.

An event at a set time is held exactly once, whatever the clocks do: an hour later if they skip that time. One
that recurs by the minute follows the clock face, with no starts in a skipped hour and both in a doubled.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import count, groupby, islice

from cardhall_server.settings.schema import WEEKDAYS, EventSettings, OpeningHours, minute_of_day

_DAY_MINUTES = 24 * 60


def day_number(unix_time: float) -> int:
    return date.fromtimestamp(unix_time).toordinal()


def hall_day(unix_time: float, day_begins: str) -> int:
    """A bar's Friday runs on past midnight."""
    return (datetime.fromtimestamp(unix_time) - timedelta(minutes=minute_of_day(day_begins))).toordinal()


def local_label(unix_time: float) -> tuple[int, str]:
    """The weekday from 0 for Monday, and the time of day."""
    moment = datetime.fromtimestamp(unix_time)
    return moment.weekday(), f"{moment:%H:%M}"


def starts(event: EventSettings, after: float) -> Iterator[int]:
    """In order, and without end unless it has only dates."""
    for day in _days_of(event, _day_before(after)):
        for start in starts_on(event, day):
            if start > after:
                yield start
                after = start


def window_end(event: EventSettings, start: int) -> int:
    """Whole days go by the calendar, however long they are. A window also ends when the next one opens."""
    days, hours = divmod(event.hours, 24)
    after_days = (datetime.fromtimestamp(start) + timedelta(days)).timestamp() if days else start
    end = round(after_days + 3600 * hours)
    return min(end, next(starts(event, start), end))


def openings(hours: Sequence[OpeningHours], after: float) -> Iterator[tuple[int, int]]:
    """When the hall opens and closes, in order, from the first time that it closes after `after`."""
    for day, _ in groupby(heapq.merge(*(_days_of(line, _day_before(after)) for line in hours))):
        for line in hours_on(hours, day):
            opens = _opening_minute(line)
            closes = opens + ((minute_of_day(line.closes) - opens) % _DAY_MINUTES or _DAY_MINUTES)
            if (end := _moment(day, closes)) > after:
                yield _moment(day, opens), end


def hours_on(hours: Sequence[OpeningHours], day: date) -> list[OpeningHours]:
    """In order. A date's own lines replace the usual ones."""
    lines = [line for line in hours if falls_on(line, day)]
    return sorted([line for line in lines if day in line.dates] or lines, key=_opening_minute)


def falls_on(line: EventSettings | OpeningHours, day: date) -> bool:
    return next(_days_of(line, day), None) == day


def next_opening(hours: Sequence[OpeningHours], after: float) -> int | None:
    return next((opens for opens, _ in openings(hours, after) if opens > after), None)


def is_open(hours: Sequence[OpeningHours], at: float) -> bool:
    """A hall with no hours is always open."""
    return not hours or any(opens <= at for opens, _ in islice(openings(hours, at), 1))


def is_open_for(hours: Sequence[OpeningHours], start: int) -> bool:
    """An event needs the hall open before it, for people to enter."""
    return is_open(hours, start - 1) and is_open(hours, start)


def _opening_minute(line: OpeningHours) -> int:
    return minute_of_day(line.opens)


def _day_before(unix_time: float) -> date:
    """What began then may run past midnight."""
    return date.fromtimestamp(unix_time) - timedelta(days=1)


def _days_of(line: EventSettings | OpeningHours, first: date) -> Iterator[date]:
    """A line that has `dates` comes round every week too only if it picks some `days`."""
    dates = {day for day in line.dates if day >= first}
    days: Iterable[date] = sorted(dates)
    if not line.dates or set(line.days) != set(WEEKDAYS):
        every_day = (first + timedelta(later) for later in count())
        days = (day for day in every_day if day in dates or WEEKDAYS[day.weekday()] in line.days)
    return (day for day in days if day not in line.skip)


def _moment(day: date, minutes: int) -> int:
    return int((datetime.combine(day, time()) + timedelta(minutes=minutes)).timestamp())


def starts_on(event: EventSettings, day: date) -> list[int]:
    midnight, first = datetime.combine(day, time()), minute_of_day(event.at)
    if event.every_minutes is None:
        return [_moment(day, first)]
    last = first + (minute_of_day(event.until) - first) % _DAY_MINUTES if event.until else _DAY_MINUTES - 1
    moments = [midnight + timedelta(minutes=minute) for minute in range(first, last + 1, event.every_minutes)]
    readings = [(moment, int(moment.replace(fold=fold).timestamp())) for moment in moments for fold in (0, 1)]
    return sorted({start for moment, start in readings if datetime.fromtimestamp(start) == moment})
