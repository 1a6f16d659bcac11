"""Looking back: how busy the hall has been, and its backups. Times are the dealer's local ones."""

from msgspec import Struct

from cardhall_shared.protocol.fields import Asked, Text


class ReadActivity(Asked, frozen=True):
    date: Text = ""  # as in `ReadDay`


class ListBackups(Asked, frozen=True):
    pass


class Tally(Struct, frozen=True):
    """Of people, not bots."""

    when: str  # a date, or an hour such as 20:00
    players: int
    blackjack_rounds: int
    solitaire_games: int


class Activity(Struct, frozen=True, tag=True):
    date: str
    today: str  # the hall's own, which runs on past midnight
    hours: tuple[Tally, ...]  # of that date, from when the day begins
    days: tuple[Tally, ...]  # the fortnight that holds it


class Backup(Struct, frozen=True):
    name: str
    time: str  # such as 2026-12-25 06:00
    bytes: int
    readable: bool


class Backups(Struct, frozen=True, tag=True):
    backups: tuple[Backup, ...]  # newest first
    keep: int  # daily ones; 0 makes none
    free_bytes: int


HistoryQuestion = ReadActivity | ListBackups
HistoryReport = Activity | Backups
