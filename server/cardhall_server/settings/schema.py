"""What an operator can set in hall.toml. Amounts here are whole chips, and times are seconds.

A key's type decides how it is read and checked. A check in `__post_init__` must name the key at fault first.
"""

import re
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from cardhall_server.settings.blocked_words import DEFAULT_WORDS
from cardhall_server.settings.leagues import LeagueSettings, check_leagues_differ
from cardhall_shared import limits
from cardhall_shared.blackjack.rules import SEATS, Rules
from cardhall_shared.blackjack.side_bets import SideBet
from cardhall_shared.logos import is_logo_name
from cardhall_shared.loose_values import TimeOfDay
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.messages import DEFAULT_PORT
from cardhall_shared.screen_text import is_showable
from cardhall_shared.solitaire.rules import Preset
from cardhall_shared.typed_times import WEEKDAYS as WEEKDAYS, Weekday as Weekday

Chips = Annotated[int, Meta(ge=1, le=limits.LARGEST_BET_CHIPS)]
Seconds = Annotated[float, Meta(ge=0.1, le=3600)]
Title = Annotated[str, Meta(min_length=1, max_length=24)]


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class TableSettings(_Section, frozen=True):
    name: Title
    min_bet: Chips = 5
    max_bet: Chips = 500
    rules: Rules = Rules()
    side_bets: tuple[SideBet, ...] = ()

    def __post_init__(self) -> None:
        _check_is_showable(self.name)
        if self.min_bet > self.max_bet:
            raise ValueError(f"min_bet ({self.min_bet}) is above max_bet ({self.max_bet}); lower it")
        if len(set(self.side_bets)) < len(self.side_bets):
            raise ValueError("side_bets names a bet twice; leave one out")


class BlackjackSettings(_Section, frozen=True):
    betting_seconds: Seconds = 20
    decision_seconds: Seconds = 15
    insurance_seconds: Seconds = 10
    sit_out_rounds: Annotated[int, Meta(ge=1, le=100)] = 3


class TournamentSettings(_Section, frozen=True):
    countdown_seconds: Seconds = 45
    break_seconds: Seconds = 10
    podium_seconds: Seconds = 30
    entry_minutes: Annotated[float, Meta(ge=0.1, le=1440)] = 5
    live_boards: bool = False
    call_seconds: Seconds = 60


class PhoneSettings(_Section, frozen=True):
    most: Annotated[int, Meta(ge=1, le=limits.PHONES)] = 500
    idle_hours: Annotated[float, Meta(ge=0.1, le=720)] = 6
    per_address: Annotated[int, Meta(ge=1, le=limits.PHONES)] = 4  # people who may share one
    tournaments: Annotated[int, Meta(ge=0, le=limits.TOURNAMENTS_BY_PHONES)] = 10


class SolitaireSettings(_Section, frozen=True):
    winnable_only: bool = True
    deal_of_the_day: bool = True
    daily_preset: Preset = "easy"


Days = Annotated[tuple[Weekday, ...], Meta(min_length=1)]
Dates = Annotated[tuple[date, ...], Meta(max_length=limits.LISTED_DATES)]


class OpeningHours(_Section, frozen=True):
    """They run past midnight if `closes` is no later than `opens`."""

    opens: TimeOfDay
    closes: TimeOfDay
    days: Days = WEEKDAYS
    dates: Dates = ()
    skip: Dates = ()

    def __post_init__(self) -> None:
        _check_times(opens=self.opens, closes=self.closes)
        _check_years(dates=self.dates, skip=self.skip)


class EventSettings(Terms, frozen=True):
    """One line of the programme: `at` a time of day, or from then `every_minutes` and `until` another."""

    days: Days = WEEKDAYS
    at: TimeOfDay = "00:00"
    every_minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None
    until: TimeOfDay | None = None
    dates: Dates = ()
    skip: Dates = ()
    id: Title | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.name.strip():
            raise ValueError("an event needs a name")
        if self.until and not self.every_minutes:
            raise ValueError("until needs every_minutes too")
        _check_times(at=self.at, until=self.until or self.at)
        _check_years(dates=self.dates, skip=self.skip)

    @property
    def terms(self) -> Terms:
        return Terms(*[getattr(self, name) for name in Terms.__struct_fields__])


def minute_of_day(text: str) -> int:
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text.strip())):
        raise ValueError(f'{text!r} is not a time of day; write it in 24 hours, as in "20:00"')
    return 60 * int(found[1]) + int(found[2])


def _check_times(**times: str) -> None:
    for key, text in times.items():
        if not text:
            raise ValueError(f'{key} is empty; write a time, as in "20:00"')
        minute_of_day(text)


def _check_years(**lists: tuple[date, ...]) -> None:
    for key, dates in lists.items():
        for each in dates:
            if not 2000 <= each.year <= 2999:
                raise ValueError(f"{key} has {each}; check its year")


def _check_is_showable(name: str) -> None:
    if not is_showable(name) or not name.strip():
        raise ValueError(f"the name {name!r} cannot be shown on a screen; use plain text")


def _check_all_differ(names: list[str], complaint: str) -> None:
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(complaint.format(twice))


DEFAULT_TABLES = (
    TableSettings("Main Floor"),
    TableSettings("Double Deck", 10, 500, Rules(decks=2, dealer_hits_soft_17=False)),
    TableSettings(
        "High Roller",
        50,
        2000,
        Rules(dealer_hits_soft_17=False, resplit_aces=True, surrender=True),
        ("pairs", "three_card"),
    ),
)


class Settings(_Section, frozen=True):
    name: Title = "Cardhall"
    accent: str = "#e8b84a"
    logo: str = ""
    port: Annotated[int, Meta(ge=0, le=65534)] = DEFAULT_PORT
    lan: bool = False
    web: bool = False
    web_port: Annotated[int, Meta(ge=0, le=65535)] | None = None
    web_url: str = ""
    web_certificate: str = ""
    web_key: str = ""
    house_bots: Annotated[int, Meta(ge=0, lt=SEATS)] = 0
    starting_chips: Chips = 1000
    top_up_chips: Chips = 500
    grace_seconds: Annotated[float, Meta(ge=0, le=600)] = 10
    day_begins: TimeOfDay = "06:00"
    daily_backups: Annotated[int, Meta(ge=0, le=1000)] = 14
    history_days: Annotated[int, Meta(ge=0, le=100_000)] = 365
    blocked_words: Annotated[tuple[str, ...], Meta(max_length=limits.BLOCKED_WORDS)] = DEFAULT_WORDS
    blackjack: BlackjackSettings = BlackjackSettings()
    phones: PhoneSettings = PhoneSettings()
    solitaire: SolitaireSettings = SolitaireSettings()
    tournaments: TournamentSettings = TournamentSettings()
    opening_hours: Annotated[tuple[OpeningHours, ...], Meta(max_length=limits.OPENING_HOURS)] = ()
    programme: Annotated[tuple[EventSettings, ...], Meta(max_length=limits.PROGRAMME_EVENTS)] = ()
    leagues: Annotated[tuple[LeagueSettings, ...], Meta(max_length=limits.LEAGUES)] = ()
    tables: Annotated[tuple[TableSettings, ...], Meta(min_length=1, max_length=limits.LISTED_TABLES)] = (
        DEFAULT_TABLES
    )

    def __post_init__(self) -> None:
        _check_is_showable(self.name)
        _check_all_differ([each.name for each in self.tables], "two tables are named {!r}; rename one")
        events = self.programme
        _check_all_differ(
            [each.name for each in events], "the programme has two events named {!r}; rename one"
        )
        _check_all_differ([each.id for each in events if each.id], "the programme has the id {!r} twice")
        check_leagues_differ(self.leagues)
        _check_times(day_begins=self.day_begins)
        for word in self.blocked_words:
            if sum(map(str.isalnum, word)) < 2:
                raise ValueError(f"each of blocked_words needs at least two letters, unlike {word!r}")
        if self.logo and not is_logo_name(self.logo):
            raise ValueError(
                "logo cannot be typed here; send the picture with the console, or cardhall admin logo"
            )
        digits = self.accent.removeprefix("#")
        if len(digits) != 6 or digits.strip("0123456789abcdefABCDEF"):
            raise ValueError(f'accent is {self.accent!r}; write a colour such as "#e8b84a"')

    @property
    def accent_rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.accent.removeprefix("#"))
        return red, green, blue

    def table(self, name: str) -> TableSettings | None:
        return next((table for table in self.tables if table.name == name), None)


def ms(seconds: float) -> int:
    return round(seconds * 1000)
