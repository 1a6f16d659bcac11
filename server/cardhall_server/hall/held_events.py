"""Remembers which starts of the programme's events have been opened, and whose they are after an edit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from cardhall_server.model.setup import Setup
from cardhall_server.model.state import HeldEvent
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import EventSettings
from cardhall_shared import limits

_DAY_S = 86_400
# More than the last, which may have been opened while the machine's clock was wrong.
_KEPT_OF_EACH = 6
_KEPT_IN_ALL = 2 * _KEPT_OF_EACH * limits.PROGRAMME_EVENTS  # with those of events that were taken out
_MOVED_PAST_MIDNIGHT_S = 6 * 3600

_Rule = Callable[[EventSettings, HeldEvent], bool]
_SAME_EVENT: tuple[_Rule, ...] = (
    lambda event, held: event.id is not None and event.id == held.id,
    lambda event, held: event.name == held.name,
    lambda event, held: next(calendar.starts(event, held.start - 1), None) == held.start,
)


@dataclass
class HeldEvents:
    setup: Setup

    @property
    def all(self) -> tuple[HeldEvent, ...]:
        """In the order that they were opened."""
        return self.setup.standing_orders.held_events

    def of(self, event: EventSettings) -> list[HeldEvent]:
        return [held for held in self.all if held.name == event.name]

    def latest_start(self, event: EventSettings, now: float) -> int:
        """A start that is far ahead says nothing of today: one of the two dates is wrong."""
        return max((held.start for held in self.of(event) if held.start <= now + _DAY_S), default=0)

    def add(self, new: HeldEvent) -> None:
        too_old = [held for held in self.all if held.name == new.name][: 1 - _KEPT_OF_EACH]
        self._keep([*(held for held in self.all if held not in too_old), new][-_KEPT_IN_ALL:])

    def change(self, old: HeldEvent, new: HeldEvent | None) -> None:
        self._keep(filter(None, (new if held == old else held for held in self.all)))

    def match(self, programme: Sequence[EventSettings]) -> None:
        """Gives each the name and id that its event has now: found by id, else by name, else by start."""
        latest = {held.name: held for held in self.all}
        events: dict[str, EventSettings] = {}  # by the name that it had
        for is_same in _SAME_EVENT:
            for name, held in reversed(latest.items()):
                free = (event for event in programme if event not in events.values())
                if name not in events and (found := next((e for e in free if is_same(e, held)), None)):
                    events[name] = found
        taken = {event.name for event in programme}
        self._keep(
            replace(held, name=event.name, id=event.id) if (event := events.get(held.name)) else held
            for held in self.all
            if held.name in events or held.name not in taken
        )

    def _keep(self, held_events: Iterable[HeldEvent]) -> None:
        if (kept := tuple(held_events)) != self.all:
            self.setup.change_standing_orders(held_events=kept)


def start_now_meant(event: EventSettings, old_start: int) -> int | None:
    """The nearest of the event's starts on that date, or within a few hours of it."""
    day = calendar.day_number(old_start)
    around = takewhile(lambda start: start <= old_start + _DAY_S, calendar.starts(event, old_start - _DAY_S))
    near = [
        start
        for start in around
        if abs(start - old_start) <= _MOVED_PAST_MIDNIGHT_S or calendar.day_number(start) == day
    ]
    return min(near, key=lambda start: abs(start - old_start), default=None)
