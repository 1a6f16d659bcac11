"""Questions about past results, which admins and gateways may ask, and what an answer holds."""

from msgspec import Struct

from cardhall_shared.protocol.fields import Asked, Number
from cardhall_shared.solitaire.rules import Preset
from cardhall_shared.tournament.standings import Format, Score


class ListResults(Asked, frozen=True):
    """Newest first. A gateway is told only of the hall's own events."""

    before: Number | None = None  # the `more` of the last answer


class ReadResult(Asked, frozen=True):
    tournament: Number


class ReadLeague(Asked, frozen=True):
    league: Number


AboutResults = ListResults | ReadResult | ReadLeague


class ResultRow(Struct, frozen=True):
    place: int
    player: int
    name: str
    bot: bool
    score: Score  # in a knockout, of the last deal reached
    total: Score  # of every deal
    stack: int | None  # in blackjack, in place of those two
    round: int  # the last deal or stage reached
    cup: bool = False  # a result of release 0.1.0 has none of the rest
    title: bool = False
    points: int = 0  # for any league that counts the event
    by_draw: bool = False
    absent: bool = False
    disqualified: bool = False
    emblem: str = ""


class Event(Struct, frozen=True):
    """A tournament that ended with a result."""

    id: int
    name: str
    format: Format
    preset: Preset
    day: str  # on which it began, as in 2026-12-25
    ended: str  # as in 2026-12-25 21:30
    entrants: int
    rows: tuple[ResultRow, ...]  # in a list of events, only the winners
