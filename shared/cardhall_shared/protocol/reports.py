"""What an admin is told. Amounts are in tenths of a chip, and times of day are the dealer's local ones."""

from typing import Literal

from msgspec import Struct

from cardhall_shared.protocol.disputes import Grant
from cardhall_shared.protocol.history import HistoryReport
from cardhall_shared.protocol.leagues import League
from cardhall_shared.protocol.profile import RecentHand
from cardhall_shared.protocol.results import Event
from cardhall_shared.protocol.settings import SettingReport


class Problem(Struct, frozen=True):
    topic: str  # such as "backup": the same for as long as the problem lasts
    what: str
    advice: str  # what to do about it

    @property
    def sentence(self) -> str:
        return f"{self.what} {self.advice}"


class HallStatus(Struct, frozen=True):
    closed: bool = False
    muted: bool = False
    wall: int | Literal["notices", "auto"] = "auto"
    closed_tables: tuple[str, ...] = ()
    pairing_open_seconds: int = 0
    has_staff_pin: bool = False
    problems: tuple[str, ...] = ()  # sentences, such as that the last backup failed
    problem_list: tuple[Problem, ...] = ()  # the same, in parts
    reactions_off: bool = False


class _Report(Struct, frozen=True, tag=True):
    pass


class FoundPlayer(Struct, frozen=True, omit_defaults=True):
    name: str
    guest: bool
    banned: bool
    chips: int
    kiosk: str | None
    spelling: str | None = None  # as in `Profile`


class FoundPlayers(_Report, frozen=True):
    players: tuple[FoundPlayer, ...]
    more: int  # how many were left off


class PlayerFile(_Report, frozen=True):
    player: FoundPlayer
    has_left: bool  # a guest who has signed out, and has nothing left but their history
    hands: tuple[RecentHand, ...]  # these three newest first
    grants: tuple[Grant, ...]
    results: tuple[Event, ...]  # each with only this player's row
    pin_code: str | None  # until it is used or runs out
    now: int  # in Unix time


class Winnings(Struct, frozen=True):
    name: str
    net: int


class HeldTournament(Struct, frozen=True):
    name: str
    format: str
    entrants: int
    winners: tuple[str, ...]


class DayReport(_Report, frozen=True):
    """Bots are left out of all but the tournaments."""

    date: str
    players: int
    blackjack_rounds: int
    solitaire_games: int
    solitaire_wins: int
    house_net: int
    top_ups: int
    grants: int
    best: tuple[Winnings, ...]
    tournaments: tuple[HeldTournament, ...]


class LogEntry(Struct, frozen=True):
    id: int
    time: str
    by: str  # "admin", or the kiosk whose staff menu it was
    order: str  # its type, such as BanPlayer
    player: str | None
    detail: str


class Log(_Report, frozen=True):
    entries: tuple[LogEntry, ...]  # newest first


class PastResults(_Report, frozen=True):
    leagues: tuple[League, ...]  # every season, the latest first, with its leaders
    events: tuple[Event, ...]
    more: int | None  # what to ask for `before`, if there are older ones


class EventReport(_Report, frozen=True):
    event: Event
    leagues: tuple[League, ...]  # those that it counts for, with no rows


class LeagueReport(_Report, frozen=True):
    league: League
    events: tuple[Event, ...]  # the latest that count and have not been pruned


Report = (
    PastResults
    | EventReport
    | LeagueReport
    | FoundPlayers
    | PlayerFile
    | DayReport
    | Log
    | HistoryReport
    | SettingReport
)
