"""Times, dates and days of the week as people write them. Each reader's `ValueError` says what to write.

dateutil guesses where it is unsure: to it "8.30pm" is 20:00, and "20.00" a date. So it is given only text
of a known shape, and must read a date alike whichever way it leans.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import product
from typing import Literal, get_args

from cardhall_shared.mistakes import show

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)

_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "0:00", "24:00": "0:00"}
_TIME = re.compile(r"\d\d?(:\d\d(:00)?|h)|(0?[1-9]|1[0-2])(:\d\d(:00)?)?[ap]m", re.ASCII)
_DAYS_AWAY = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_SETS_OF_DAYS = {"weekday": "mon-fri", "weekend": "sat-sun", "every day": "mon-sun", "daily": "mon-sun"}
_LEAP_YEARS = 2000, 2004


def read_time(text: str) -> time:
    from dateutil import parser  # few commands need it, and it takes a while to import

    plain = re.sub(r"^(\d\d?)[.h](?=\d\d)|^(\d\d)(?=\d\d$)", r"\1\2:", "".join(text.lower().split()))
    plain = re.sub(r"([ap])\.?m\.?$", r"\1m", plain)
    if _TIME.fullmatch(plain := _NAMED_TIMES.get(plain, plain)):
        with suppress(ValueError):
            return parser.parse(plain).time()
    raise ValueError(f'{show(text)} is not a time of day; write it as in "20:00" or "8pm"')


def read_date(text: str) -> date:
    """It must have its year."""
    day, has_year = _written_date(text)
    if not has_year:
        raise ValueError(f'{show(text)} needs its year, as in "2026-12-25"')
    return day


def read_past_date(text: str, today: date) -> date:
    """Also "yesterday". A day of the week, or a date with no year, is the latest such up to today."""
    plain = " ".join(text.lower().split())
    if plain in _DAYS_AWAY:
        return today + timedelta(_DAYS_AWAY[plain])
    if (weekday := _weekday(plain.removeprefix("last "))) is not None:
        days_ago = (today.weekday() - weekday) % 7
        return today - timedelta(days_ago or 7 * plain.startswith("last "))
    day, has_year = _written_date(text)
    if has_year:
        return day
    from dateutil.relativedelta import relativedelta

    is_to_come = (day.month, day.day) > (today.month, today.day)
    return today + relativedelta(years=-is_to_come, month=day.month, day=day.day)


def read_weekdays(text: str) -> list[Weekday]:
    """One or several, such as "Fri", "Fridays and Sundays", "Mon-Thu" or "weekends"."""
    days: list[Weekday] = []
    for part in re.split(r"\s*(?:,? and |[,&/])\s*", " ".join(text.lower().split())):
        ends = re.split(r"\s*(?: to |[-–])\s*", _SETS_OF_DAYS.get(part.removesuffix("s"), part), maxsplit=1)
        first, last = _weekday(ends[0]), _weekday(ends[-1])
        if first is None or last is None:
            raise ValueError(f'{show(text)} is not a day of the week; write it as in "Friday" or "Mon-Thu"')
        days += [WEEKDAYS[(first + later) % 7] for later in range((last - first) % 7 + 1)]
    return days


def _weekday(word: str) -> int | None:
    word = word.removesuffix(".").removesuffix("s")
    return next((n for n, day in enumerate(WEEKDAYS) if len(word) >= 2 and day.startswith(word)), None)


def _written_date(text: str) -> tuple[date, bool]:
    """The date, and whether its year was given."""
    with suppress(ValueError):
        return date.fromisoformat(text.strip()), True
    from dateutil import parser

    # Nobody writes the year, then the day, then the month.
    leanings = [False] if re.match(r"\s*\d{4}", text) else [False, True]
    # What the text leaves out comes from the default, so two defaults show what that was.
    defaults = [datetime(year, month, month) for year, month in zip(_LEAP_YEARS, (1, 3), strict=True)]
    try:
        read = [
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for day_first, default in product(leanings, defaults)
        ]
    except (ValueError, OverflowError):
        read = []
    if not read or (read[0].month, read[0].day) != (read[1].month, read[1].day):
        raise ValueError(f"{show(text)} is not a date; write the year, month and day, as in 2026-12-25")
    day, other, has_year = read[0], read[-2], read[0].year == read[1].year
    if day != other or (has_year and str(day.year) not in text):
        raise ValueError(f"{show(text)} can be read in two ways; write it as in 2026-12-25 or 25 Dec 2026")
    named = {_weekday(word) for word in re.findall("[a-z]{3,}", text.lower())} - {None}
    if has_year and named - {day.weekday()}:
        raise ValueError(f"{show(text)} names the wrong day: {day} is a {WEEKDAYS[day.weekday()].title()}")
    return day, has_year
