"""A league, as hall.toml describes it."""

import unicodedata
from collections.abc import Sequence
from datetime import date
from itertools import combinations
from typing import Annotated

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.screen_text import is_showable

_Name = Annotated[str, Meta(min_length=1, max_length=24)]


def event_key(name: str) -> str:
    """Events' names match whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class LeagueSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: _Name
    starts: date
    ends: date
    events: Annotated[tuple[_Name, ...], Meta(min_length=1, max_length=limits.PROGRAMME_EVENTS)]
    best: Annotated[int, Meta(ge=1, le=1000)] | None = None

    def __post_init__(self) -> None:
        for name in (self.name, *self.events):
            if not is_showable(name) or not name.strip():
                raise ValueError(f"the name {name!r} cannot be shown on a screen; use plain text")
        if self.starts > self.ends:
            raise ValueError(f"starts ({self.starts}) is after ends ({self.ends}); swap them")

    @property
    def event_keys(self) -> set[str]:
        return set(map(event_key, self.events))

    def counts(self, name: str, id_: str, day: date) -> bool:
        """`id_` is the event's on the programme, if it has one."""
        return self.starts <= day <= self.ends and bool({event_key(name), event_key(id_)} & self.event_keys)


def check_leagues_differ(leagues: Sequence[LeagueSettings]) -> None:
    """One name can serve for season after season."""
    for one, other in combinations(leagues, 2):
        if one.name == other.name and one.starts <= other.ends and other.starts <= one.ends:
            raise ValueError(f"two leagues are named {one.name!r}, and their dates overlap; rename one")
