"""Finds the programme's events that get in each other's way, or fall out of hours."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, pairwise, takewhile

from cardhall_server.rooms.formats import FORMATS, format_for
from cardhall_server.settings.calendar import is_open_for, local_label, starts
from cardhall_server.settings.schema import WEEKDAYS, EventSettings, Settings

_WEEK_S = 7 * 86_400


def overlaps(settings: Settings, now: float) -> Iterator[str]:
    """Events that may still be running when another starts. An open one gets only in its own way."""
    for event in settings.programme:
        leeway_s = 0 if event.every_minutes else 3600
        gaps_s = [second - first for first, second in pairwise(islice(starts(event, now), 2))]
        if FORMATS[event.format].has_a_window and any(3600 * event.hours > gap + leeway_s for gap in gaps_s):
            yield f"In the programme, {event.name!r} opens again within its hours, which cuts them short."
    spans = [
        (event, _spans(event, settings, now))
        for event in settings.programme
        if not FORMATS[event.format].has_a_window
    ]
    for event, its_spans in spans:
        if its_spans and not any(is_open_for(settings.opening_hours, start) for start, _, _ in its_spans):
            yield f"In the programme, {event.name!r} is not held this week: the hall is not open before it."
    for (one, its_spans), (other, others_spans) in combinations_with_replacement(spans, 2):
        in_order = sorted(its_spans if one is other else its_spans + others_spans)
        ends: dict[str, float] = {}
        for start, end, name in in_order:
            earlier = other.name if name == one.name else one.name
            if start < ends.get(earlier, 0):
                weekday, clock = local_label(start)
                when = f"{WEEKDAYS[weekday].title()} at {clock}"
                yield f"In the programme, {earlier!r} may still be running when {name!r} starts on {when}."
                break
            ends[name] = end


def _spans(event: EventSettings, settings: Settings, now: float) -> list[tuple[int, float, str]]:
    length_s = format_for(event).expected_seconds(event.terms, settings.tournaments.break_seconds)
    coming = takewhile(lambda start: start < now + _WEEK_S + length_s, starts(event, now))
    return [(start, start + length_s, event.name) for start in coming]
