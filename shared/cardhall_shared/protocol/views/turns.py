"""The queue of an event that is played by turns. Times are as of sending."""

from msgspec import Struct

from cardhall_shared.protocol.views.common import PlayerView
from cardhall_shared.tournament.standings import Format


class CallView(Struct, frozen=True):
    player: PlayerView
    kiosk: str | None  # its name; None for a screen of their own
    left_ms: int | None  # to come in; None once they have come, and wait for the others
    last_call: bool = False  # they have missed one already


class Waiting(Struct, frozen=True):
    player: PlayerView
    wait_ms: int  # a guess


class QueueView(Struct, frozen=True):
    tournament: int
    name: str
    format: Format
    can_join: bool
    started: bool
    final: bool  # those who are called are called to the final
    paused: bool
    calls: tuple[CallView, ...]
    waiting: tuple[Waiting, ...]  # in order; only staff are sent them all
    waiting_count: int
    last_wait_ms: int  # of whoever is at the back
    kiosks: int  # that it can use now
    needs_screens: bool  # it cannot go on until another screen is switched on, or comes free
    left_ms: int  # a guess at how long it has to run, with the names so far
    lengths: tuple[tuple[int, int], ...] = ()  # for staff: so many people would take so many ms at most


class YourTurn(Struct, frozen=True):
    """For a player whose name is down, until they begin."""

    tournament: int
    place: int  # in the queue, from 1; 0 once called
    wait_ms: int
    call: CallView | None
    can_take: bool  # `TakeTurn` would work from this screen now


class Held(Struct, frozen=True):
    """For a kiosk that nobody else may sign in at."""

    tournament: int
    call: CallView | None  # None while it is kept until enough screens are free
    needs_pin: bool = False


class TurnsView(Struct, frozen=True):
    queues: tuple[QueueView, ...]  # the oldest event first, which has first call on the kiosks
    yours: YourTurn | None = None
    held: Held | None = None
