"""What an operator can set in hall.toml. Amounts here are whole chips, and times are seconds."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from cardhall_server.settings.blocked_words import DEFAULT_WORDS
from cardhall_shared import limits
from cardhall_shared.blackjack.rules import SEATS, Rules
from cardhall_shared.blackjack.side_bets import SideBet
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.messages import DEFAULT_PORT
from cardhall_shared.web import read_url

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


Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


class EventSettings(Terms, frozen=True):
    """One line of the programme: `at` a time of day, or from then `every_minutes` and `until` another."""

    days: Annotated[tuple[Weekday, ...], Meta(min_length=1)] = WEEKDAYS
    at: str = "00:00"
    every_minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.name.strip():
            raise ValueError("an event needs a name")
        if self.until and not self.every_minutes:
            raise ValueError("until needs every_minutes too")
        minute_of_day(self.at)
        minute_of_day(self.until or self.at)

    @property
    def terms(self) -> Terms:
        return Terms(*[getattr(self, name) for name in Terms.__struct_fields__])


def minute_of_day(text: str) -> int:
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text.strip())):
        raise ValueError(f'{text!r} is not a time of day; write it in 24 hours, as in "20:00"')
    return 60 * int(found[1]) + int(found[2])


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
    day_begins: str = "06:00"
    daily_backups: Annotated[int, Meta(ge=0, le=1000)] = 14
    history_days: Annotated[int, Meta(ge=0, le=100_000)] = 365
    blocked_words: Annotated[tuple[str, ...], Meta(max_length=limits.BLOCKED_WORDS)] = DEFAULT_WORDS
    blackjack: BlackjackSettings = BlackjackSettings()
    phones: PhoneSettings = PhoneSettings()
    solitaire: SolitaireSettings = SolitaireSettings()
    tournaments: TournamentSettings = TournamentSettings()
    programme: Annotated[tuple[EventSettings, ...], Meta(max_length=limits.PROGRAMME_EVENTS)] = ()
    tables: Annotated[tuple[TableSettings, ...], Meta(min_length=1, max_length=limits.LISTED_TABLES)] = (
        DEFAULT_TABLES
    )

    def __post_init__(self) -> None:
        names = [table.name for table in self.tables]
        for name in (self.name, *names):
            if not name.isprintable() or not name.strip():
                raise ValueError(f"the name {name!r} cannot be shown on a screen; use plain text")
        for kind, all_names in (("tables", names), ("events", [event.name for event in self.programme])):
            for name in all_names:
                if all_names.count(name) > 1:
                    raise ValueError(f"two {kind} are named {name!r}; rename one")
        minute_of_day(self.day_begins)
        if self.web_url:
            read_url(self.web_url, has_certificate=bool(self.web_certificate))
        if self.web_key and not self.web_certificate:
            raise ValueError("web_key needs web_certificate too")
        if self.web_port and self.port and self.web_port - self.port in (0, 1):
            raise ValueError(f"web_port ({self.web_port}) is one of the dealer's two ports; choose another")
        for word in self.blocked_words:
            if sum(map(str.isalnum, word)) < 2:
                raise ValueError(f"the blocked word {word!r} needs at least two letters")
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
