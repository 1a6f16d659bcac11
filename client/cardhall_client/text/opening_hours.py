"""When a closed hall opens again."""

from datetime import date

from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Opening, Venue

_WEEK_DAYS = 7


def day_name(weekday: int) -> str:
    days = (_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday"))
    return days[weekday]


def farewell(venue: Venue | None) -> str:
    if venue is None or not venue.openings:
        return _("Thank you for playing. See you next time.")
    first = venue.openings[0]
    if first.days_away == 0:
        return _("We open today at {time}.").format(time=first.opens)
    if first.days_away == 1:
        return _("We open tomorrow at {time}.").format(time=first.opens)
    return _("We open again on {day} at {time}.").format(day=_in_full(first), time=first.opens)


def week_of_hours(venue: Venue | None) -> list[tuple[str, str]]:
    """Each opening's day and times, for a week from the first."""
    openings = venue.openings if venue else ()
    return [
        (_day_of(each), f"{each.opens}–{each.closes}")
        for each in openings
        if each.days_away < openings[0].days_away + _WEEK_DAYS
    ]


def _in_full(opening: Opening) -> str:
    return _day_of(opening) if opening.days_away < _WEEK_DAYS else f"{_day_of(opening)} {opening.date}"


def _day_of(opening: Opening) -> str:
    return day_name(date.fromisoformat(opening.date).weekday())
