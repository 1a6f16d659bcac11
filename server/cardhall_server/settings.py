"""What an operator can set in hall.toml. Amounts here are whole chips, and times are seconds."""

from typing import Annotated

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.blackjack.rules import SEATS, Rules
from cardhall_shared.protocol.messages import DEFAULT_PORT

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

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            raise ValueError(f"min_bet ({self.min_bet}) is above max_bet ({self.max_bet}); lower it")


class BlackjackSettings(_Section, frozen=True):
    betting_seconds: Seconds = 20
    decision_seconds: Seconds = 15
    insurance_seconds: Seconds = 10
    sit_out_rounds: Annotated[int, Meta(ge=1, le=100)] = 3


class TournamentSettings(_Section, frozen=True):
    countdown_seconds: Seconds = 45
    break_seconds: Seconds = 10
    podium_seconds: Seconds = 30


DEFAULT_TABLES = (
    TableSettings("Main Floor"),
    TableSettings("Double Deck", 10, 500, Rules(decks=2, dealer_hits_soft_17=False)),
    TableSettings(
        "High Roller", 50, 2000, Rules(dealer_hits_soft_17=False, resplit_aces=True, surrender=True)
    ),
)


class Settings(_Section, frozen=True):
    name: Title = "Cardhall"
    accent: str = "#e8b84a"
    port: Annotated[int, Meta(ge=0, le=65534)] = DEFAULT_PORT
    lan: bool = False
    house_bots: Annotated[int, Meta(ge=0, lt=SEATS)] = 0
    starting_chips: Chips = 1000
    top_up_chips: Chips = 500
    grace_seconds: Annotated[float, Meta(ge=0, le=600)] = 10
    blackjack: BlackjackSettings = BlackjackSettings()
    tournaments: TournamentSettings = TournamentSettings()
    tables: Annotated[tuple[TableSettings, ...], Meta(min_length=1, max_length=limits.LISTED_TABLES)] = (
        DEFAULT_TABLES
    )

    def __post_init__(self) -> None:
        names = [table.name for table in self.tables]
        for name in (self.name, *names):
            if not name.isprintable() or not name.strip():
                raise ValueError(f"the name {name!r} cannot be shown on a screen; use plain text")
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"two tables are named {name!r}; rename one")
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
