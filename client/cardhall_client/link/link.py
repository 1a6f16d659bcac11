"""The protocol as a client speaks it, with no socket and no clock of its own.

The link says Hello until the dealer gives it an epoch. It then numbers its requests and keeps one in flight,
repeating it until it is answered, through any loss or restart; the dealer sees to it that a number takes
effect once. When it has nothing to say it pings, naming the last update seen, so a missed one is sent again.
"""

from collections import deque
from importlib.metadata import version

from msgspec import Struct

from cardhall_shared import limits
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import (
    PROTOCOL_VERSION,
    Ability,
    FromDealer,
    Hello,
    Ping,
    Pong,
    Rejected,
    Request,
    Serial,
    ToDealer,
    Update,
    Venue,
    Welcome,
    WrongEpoch,
)
from cardhall_shared.protocol.profile import Profile
from cardhall_shared.protocol.reports import Report
from cardhall_shared.protocol.staff import Token
from cardhall_shared.protocol.views import GameSummary, Review

RELEASE = version("cardhall")
ABILITIES: tuple[Ability, ...] = ("lenient", "more_rules")

REPEAT_MS = 1000
OFFLINE_AFTER_MS = 3500
_SLOW_DOWN_MS = 50

TOO_OLD = "The dealer is showing something that needs a newer Cardhall on this machine."
_FORGOTTEN = "The dealer started afresh. Please try that again."


class Answered(Struct, frozen=True):
    """A request's answer. The link's `update` already shows its effect."""

    action: Action
    refusal: str | None
    games: tuple[GameSummary, ...] | None = None
    review: Review | None = None
    profile: Profile | None = None
    report: Report | None = None
    tournament: int | None = None
    code: str | None = None


Notice = Update | Answered


class Link:
    def __init__(self, process: int, abilities: tuple[Ability, ...] = ABILITIES) -> None:
        self.abilities = abilities
        self.update: Update | None = None
        self.venue: Venue | None = None
        self.trouble: str | None = None  # why the dealer will have nothing to do with this client
        self.unreadable: wire.UpdateHeading | None = None  # the newest update, if `update` could not be it
        self._process = process
        self._epoch = 0
        self._welcomed = False
        self._number = 1  # of the first request in the queue
        self._queue: deque[tuple[Action, Token | None]] = deque()
        self._seen: Serial = (0, 0)
        self._heard_ms = 0
        self._updated_ms = 0
        self._speak_ms = 0

    @property
    def busy(self) -> bool:
        """Whether any request is still unanswered."""
        return bool(self._queue)

    def online(self, now_ms: int) -> bool:
        return self._welcomed and self._seen != (0, 0) and now_ms - self._heard_ms < OFFLINE_AFTER_MS

    def clock_left_ms(self, now_ms: int) -> int | None:
        if self.update is None or self.update.clock is None:
            return None
        return max(0, self.update.clock.left_ms - (now_ms - self._updated_ms))

    def request(self, now_ms: int, action: Action, token: Token | None = None) -> bool:
        """Queues a request, unless the link is down or far behind."""
        if not self.online(now_ms) or len(self._queue) >= limits.QUEUED_REQUESTS:
            return False
        if not self._queue:
            self._speak_ms = now_ms
        self._queue.append((action, token))
        return True

    def due(self, now_ms: int) -> ToDealer | None:
        """What to send now, if anything."""
        if now_ms < self._speak_ms:
            return None
        self._speak_ms = now_ms + REPEAT_MS
        if not self._welcomed:
            return Hello(PROTOCOL_VERSION, self._process, self._epoch, RELEASE, self.abilities)
        if self._queue:
            return Request(self._epoch, self._number, *self._queue[0])
        return Ping(self._epoch, self._seen)

    def read(self, now_ms: int, frame: bytes) -> list[Notice]:
        """Like `receive`, from bytes. An update that cannot be read still answers its request."""
        try:
            return self.receive(now_ms, wire.decode_from_dealer(frame))
        except wire.UnreadableUpdate as unreadable:
            return self.receive(now_ms, unreadable.heading)
        except wire.Malformed:
            return []  # a newer dealer may have more to say than we know

    def receive(self, now_ms: int, message: FromDealer | wire.UpdateHeading) -> list[Notice]:
        self._heard_ms = now_ms
        match message:
            case Welcome() if not self._welcomed and message.process == self._process:
                self._welcomed, self._epoch, self._speak_ms = True, message.epoch, now_ms
                self.venue, self.trouble = message.venue, None
            case Update() | wire.UpdateHeading() if self._welcomed and message.epoch == self._epoch:
                return self._take_update(now_ms, message)
            case WrongEpoch() if message.given == self._epoch:
                return self._start_again(now_ms, message.current)
            case Pong():
                self.venue = message.venue
            case Rejected() if message.final:
                self.trouble = message.reason
                if self._welcomed:
                    return self._start_again(now_ms, self._epoch)
            case Rejected() if self._queue:
                self._speak_ms = min(self._speak_ms, now_ms + _SLOW_DOWN_MS)
        return []

    def _take_update(self, now_ms: int, update: Update | wire.UpdateHeading) -> list[Notice]:
        notices: list[Notice] = []
        if update.serial > self._seen:
            self._seen = update.serial
            if isinstance(update, Update):
                self.update, self.unreadable, self._updated_ms = update, None, now_ms
                notices.append(update)
            else:
                self.unreadable = update
        if (answer := update.answer) and self._queue and answer.number == self._number:
            found = answer.games, answer.review, answer.profile, answer.report, answer.tournament
            notices.append(Answered(self._queue.popleft()[0], answer.refusal, *found, code=answer.code))
            self._number += 1
            if self._queue:
                self._speak_ms = now_ms
        return notices

    def _start_again(self, now_ms: int, epoch: int) -> list[Notice]:
        # Under a new epoch the dealer could not tell a repeat from a new request, so none is carried over.
        dropped: list[Notice] = [Answered(action, _FORGOTTEN) for action, _ in self._queue]
        self._queue.clear()
        self._welcomed, self._epoch, self._number, self._seen = False, epoch, 1, (0, 0)
        self._process += 1
        self._speak_ms = now_ms
        return dropped
