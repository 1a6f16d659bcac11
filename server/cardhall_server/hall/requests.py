"""Carries out each request once, by its row in the table of actions, and keeps its answer.

A kiosk's last number and answer are stored in the same transaction as the request's effect. So whatever was
lost on the way, or on the way back, a repeat finds either both or neither.
"""

from contextlib import suppress
from dataclasses import dataclass

from msgspec import DecodeError, Struct
from msgspec.structs import replace

from cardhall_server.hall.action_table import Caller, Result, Row, Waiting
from cardhall_server.hall.admin.staff_lock import StaffLock
from cardhall_server.hall.order_log import LogNote, OrderLog
from cardhall_server.hall.order_tokens import note_carried_out, was_carried_out
from cardhall_server.model.deal_pool import NoDealYet
from cardhall_server.model.jobs import FilesUsed, HistoryRead, Job, SettingsRead
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.pins import PinHashed
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack import missed
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Answer, Request
from cardhall_shared.protocol.orders import StaffSignIn


class _Unfinished(Struct, frozen=True):
    request: Request
    job: Job
    handler: Waiting


@dataclass
class Requests:
    setup: Setup
    players: Players
    kiosks: Kiosks
    outbox: Outbox
    table: dict[type, Row]
    staff: StaffLock
    log: OrderLog

    def __post_init__(self) -> None:
        self.jobs: list[Job] = []
        self._unfinished: dict[bytes, _Unfinished] = {}  # by kiosk

    def take(self, kiosk: Kiosk, request: Request) -> None:
        action, number = request.action, request.number
        row = self.table[type(action)]
        # What a question finds is not stored with its answer. It changes nothing, so a repeat looks again.
        looks_again = number == kiosk.number and kiosk.refusal is None and row.kind == "question"
        if kiosk.key in self._unfinished or not (looks_again or self._is_new(kiosk, number)):
            return
        player = None if kiosk.player is None else self.players[kiosk.player]
        shown = player.missed if player else None
        try:
            self._check_is_allowed(kiosk, action, row)
            if was_carried_out(kiosk, request.token):
                self._answer(kiosk, Answer(number))
                return
            result = row.handler(kiosk, action)
            if isinstance(result, Result):
                self._conclude(kiosk, request, row, result)
            else:
                self._begin_job(kiosk, request, result)
        except NoDealYet:
            # No answer, so the link asks again. The update tells it that the dealer is still there.
            self.outbox.tell_kiosk(kiosk.key)
        except Refused as refused:
            self._turn_down(kiosk, request, row, refused.reason)
        except DecodeError as error:
            if row.kind != "question":
                raise
            self._answer(kiosk, Answer(number, self.setup.problems.damage(error).reason))
        else:
            if player:
                missed.note_request(self.players, player, shown)

    def refuse(self, kiosk: Kiosk, number: int, reason: str) -> None:
        if kiosk.key not in self._unfinished and self._is_new(kiosk, number):
            self._answer(kiosk, Answer(number, reason))

    def finish(self, done: FilesUsed | HistoryRead | PinHashed | SettingsRead) -> None:
        key = done.job.kiosk_key
        # A job that was begun before the hall was last loaded answers nothing.
        if (unfinished := self._unfinished.get(key)) is None or unfinished.job is not done.job:
            return
        kiosk, request = self.kiosks.get(key), self._unfinished.pop(key).request
        if kiosk is None or request.epoch != kiosk.epoch or kiosk.revoked:
            return
        row = self.table[type(request.action)]
        try:
            self._check_is_allowed(kiosk, request.action, row)
            if isinstance(done, HistoryRead) and done.damage:
                raise self.setup.problems.damage(done.damage)
            unfinished.handler.send(done)
        except Refused as refused:
            self._turn_down(kiosk, request, row, refused.reason)
        except StopIteration as returned:
            self._conclude(kiosk, request, row, returned.value)
        else:
            raise AssertionError("A handler may wait for only one job.")

    def _is_new(self, kiosk: Kiosk, number: int) -> bool:
        """An old number is answered here, and changes nothing."""
        answers = self.outbox.answers
        if number == kiosk.number:
            answers[kiosk.key] = Answer(number, kiosk.refusal, tournament=kiosk.created)
        elif number < kiosk.number:
            answers.setdefault(kiosk.key, Answer(number, "That request is out of date."))
        return number > kiosk.number

    def _check_is_allowed(self, kiosk: Kiosk, action: Action, row: Row) -> None:
        caller: Caller = "manager" if kiosk.device and kiosk.manages else kiosk.role
        if self.staff.holds(kiosk):
            self.staff.note_request(kiosk)
            caller = "staff"
        if caller not in row.callers:
            raise Refused("That cannot be done from here.")
        if self.setup.venue.closed and row.starts_play(kiosk, action):
            raise Refused("The hall is closed for the night.")

    def _begin_job(self, kiosk: Kiosk, request: Request, handler: Waiting) -> None:
        if len(self._unfinished) >= limits.PENDING_PIN_CHECKS:
            raise Refused("Many people are signing in. Please try again in a moment.")
        self.jobs.append(job := next(handler))
        self._unfinished[kiosk.key] = _Unfinished(request, job, handler)

    def _turn_down(self, kiosk: Kiosk, request: Request, row: Row, reason: str) -> None:
        # The staff menu's lock logs a wrong PIN itself.
        if row.kind == "order" and not isinstance(action := request.action, StaffSignIn):
            named = None
            with suppress(Refused):  # several are spelt like that
                named = self.players.meant(name) if (name := getattr(action, "name", "")) else None
            may_order = kiosk.role in ("admin", "console") or self.staff.holds(kiosk)
            self.log.write_refused(
                kiosk, action, reason, about=named.id if named else None, may_order=may_order
            )
        self._answer(kiosk, Answer(request.number, reason))

    def _conclude(self, kiosk: Kiosk, request: Request, row: Row, result: Result) -> None:
        if row.kind == "order":
            self.log.write(kiosk, request.action, result if isinstance(result, LogNote) else LogNote())
            note_carried_out(kiosk, request.token)
        number = request.number
        if not isinstance(result, Answer):
            result = Answer(number, code=result.code if result else None)
        self._answer(kiosk, replace(result, number=number))

    def _answer(self, kiosk: Kiosk, answer: Answer) -> None:
        kiosk.number, kiosk.refusal, kiosk.created = answer.number, answer.refusal, answer.tournament
        if self.kiosks.get(kiosk.key):  # a staff device may have revoked itself
            self.kiosks.save(kiosk)
        self.outbox.answers[kiosk.key] = answer
