"""When the programme's events start, by this machine's time zone. Times are Unix times.

An event at a set time is held exactly once, whatever the clocks do: an hour later if they skip that time. One
that recurs by the minute follows the clock face, with no starts in a skipped hour and both in a doubled.
"""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from cardhall_server.settings.schema import WEEKDAYS, EventSettings, minute_of_day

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
    """Without end, in order."""
    day = date.fromtimestamp(after) - timedelta(days=1)  # yesterday's may run past midnight
    while True:
        if WEEKDAYS[day.weekday()] in event.days:
            for start in _starts_on(event, day):
                if start > after:
                    yield start
                    after = start
        day += timedelta(days=1)


def window_end(event: EventSettings, start: int) -> int:
    """Whole days go by the calendar, however long they are. A window also ends when the next one opens."""
    days, hours = divmod(event.hours, 24)
    after_days = (datetime.fromtimestamp(start) + timedelta(days)).timestamp() if days else start
    return min(round(after_days + 3600 * hours), next(starts(event, start)))


def _starts_on(event: EventSettings, day: date) -> list[int]:
    midnight, first = datetime.combine(day, time()), minute_of_day(event.at)
    if event.every_minutes is None:
        return [int((midnight + timedelta(minutes=first)).timestamp())]
    last = first + (minute_of_day(event.until) - first) % _DAY_MINUTES if event.until else _DAY_MINUTES - 1
    moments = [midnight + timedelta(minutes=minute) for minute in range(first, last + 1, event.every_minutes)]
    readings = [(moment, int(moment.replace(fold=fold).timestamp())) for moment in moments for fold in (0, 1)]
    return sorted({start for moment, start in readings if datetime.fromtimestamp(start) == moment})
