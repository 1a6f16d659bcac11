"""The messages themselves, one to a ZeroMQ frame."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.fields import Number, Role
from cardhall_shared.protocol.profile import Profile
from cardhall_shared.protocol.reports import Report
from cardhall_shared.protocol.staff import Token
from cardhall_shared.protocol.views import (
    Announcement,
    ClockView,
    GameSummary,
    Own,
    Reaction,
    Review,
    View,
    You,
)
from cardhall_shared.protocol.views.turns import TurnsView
from cardhall_shared.protocol.web import GatewayView, Invitation

PROTOCOL_VERSION = 1
DEFAULT_PORT = 7421
FIRST_RELEASE = "0.1.0"

# What a client may do that the first release could not. A Hello can name others, which mean nothing here.
Ability = Literal["lenient", "more_rules", "turns"]

# Orders one kiosk's updates: how often the hall has been loaded, and a count since then.
Serial = tuple[Number, Number]
# A release or an ability. The operator is shown it, so it can hold nothing that a terminal would obey.
_Word = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z.+_-]{0,40}\Z")]


class _Message(Struct, frozen=True, tag=True):
    pass


class Hello(_Message, frozen=True):
    """Asks for the epoch after `epoch`. Naming it keeps a dead process's late Hello from taking over."""

    protocol: Number
    process: Number  # random, and new for each process
    epoch: Number
    release: _Word = ""  # the first release gives neither
    abilities: tuple[_Word, ...] = ()


class Ping(_Message, frozen=True):
    epoch: Number
    seen: Serial


class Request(_Message, frozen=True, omit_defaults=True):
    epoch: Number
    number: Number
    action: Action
    token: Token | None = None  # with an order from a staff device


class Opening(Struct, frozen=True):
    """By the dealer's calendar and clock."""

    date: str  # such as 2026-12-25
    days_away: int
    opens: str  # such as 17:00
    closes: str


class Venue(Struct, frozen=True, omit_defaults=True):
    """What is the same on every screen. When it changes, everyone gets a `Pong` unasked."""

    name: str
    accent: tuple[int, int, int]
    muted: bool = False
    closed: bool = False
    message: str = ""
    openings: tuple[Opening, ...] = ()  # the next few, while a hall that has opening hours is closed
    logo: str = ""  # its name, which changes with the picture
    reactions_off: bool = False


class Welcome(_Message, frozen=True):
    process: int
    epoch: int
    venue: Venue


class WrongEpoch(_Message, frozen=True):
    given: int
    current: int


class Pong(_Message, frozen=True):
    venue: Venue


class Rejected(_Message, frozen=True):
    """A message that the dealer could not take at all. Trying again will not help a `final` one."""

    reason: str
    final: bool = False


class Answer(Struct, frozen=True, omit_defaults=True):
    number: int
    refusal: str | None = None
    games: tuple[GameSummary, ...] | None = None  # for ListGames
    review: Review | None = None  # for ReviewGame
    profile: Profile | None = None  # for ShowProfile
    report: Report | None = None  # for an admin's questions
    tournament: int | None = None  # for CreateTournament: the new one's id
    code: str | None = None  # for whatever asks for a one-time code or link


class Update(_Message, frozen=True):
    """All that a kiosk shows. It replaces the one before."""

    epoch: int
    serial: Serial
    view: View
    answer: Answer | None = None  # to the latest request, whose effect this update already shows
    you: You | None = None
    own: Own | None = None
    clock: ClockView | None = None  # None when nobody is being hurried
    events: tuple[Event, ...] = ()
    on_wall: bool = False  # the view is the one that walls are showing
    notice: str | None = None  # to show once: why the dealer has moved this kiosk or signed it out
    announcement: Announcement | None = None  # for a player who is not in that event's room
    role: Role = "kiosk"  # an admin can make a kiosk into a wall, and back
    invitation: Invitation | None = None  # for kiosks and approved walls, while phones are let in
    gateway: GatewayView | None = None
    turns: TurnsView | None = None  # while any event is played by turns
    reactions: tuple[Reaction, ...] = ()  # to draw until an update no longer has them; oldest first


ToDealer = Hello | Ping | Request
FromDealer = Welcome | WrongEpoch | Pong | Rejected | Update
