"""Carries out each request once, and keeps its answer.

A kiosk's last number and answer are stored in the same transaction as the request's effect. So whatever was
lost on the way, or on the way back, a repeat finds either both or neither.
"""

from typing import assert_never

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.admin import questions
from cardhall_server.hall.admin.admin import Admin, Quick, Slow
from cardhall_server.hall.admin.daily_chores import ReadSettings, SettingsRead
from cardhall_server.hall.archive import Archive, Reports, look_up, review
from cardhall_server.hall.broadcast import Broadcast
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.pairing import Pairings
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.routing import Routing
from cardhall_server.model.deal_pool import NoDealYet
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Answer, Request

_LookingUp = actions.LookingUp | orders.Question
_Slow = actions.SignIn | actions.CreateAccount | Slow
_ForStaff = orders.ForStaff | actions.Directing | actions.SignOut | actions.GoToLobby
_ForAdmins = actions.Administering | actions.ReviewGame
_Starting = actions.Entering | actions.ResetGame | actions.StartNow | actions.CreateTournament
_Arriving = actions.PlayAsGuest | actions.SignIn | actions.CreateAccount


class Requests:
    def __init__(
        self,
        hall: HallState,
        rooms: OpenRooms,
        programme: Programme,
        broadcast: Broadcast,
        pairings: Pairings,
        archive: Archive,
        stored_reports: Reports,
    ) -> None:
        self._hall = hall
        self._rooms = rooms
        self._broadcast = broadcast
        self._archive = archive
        self._stored_reports = stored_reports
        self._routing = Routing(hall, rooms)
        self.accounts = Accounts(hall, rooms, self._routing)
        self.admin = Admin(hall, rooms, programme, self.accounts, pairings)
        self.jobs: list[HashPin | ReadSettings] = []
        self._awaiting_job: dict[bytes, tuple[Request, HashPin | ReadSettings]] = {}

    def take(self, kiosk: Kiosk, request: Request) -> None:
        action, number = request.action, request.number
        # What a look-up finds is not stored with its answer. It changes nothing, so a repeat looks again.
        looks_again = number == kiosk.number and kiosk.refusal is None and isinstance(action, _LookingUp)
        if kiosk.key in self._awaiting_job or not (looks_again or self._is_new(kiosk, number)):
            return
        player = None if kiosk.player is None else self._hall.players[kiosk.player]
        try:
            self._check_is_allowed(kiosk, action)
            answer = self._carry_out(kiosk, request)
        except NoDealYet:
            # No answer, so the link asks again. The update tells it that the dealer is still there.
            self._hall.outbox.tell_kiosk(kiosk.key)
            return
        except Refused as refused:
            self._answer(kiosk, Answer(number, refused.reason))
            return
        if answer:
            self._answer(kiosk, answer)
        if player and player.surely_missed:
            player.missed, player.surely_missed = None, False
            self._hall.players.save(player)

    def refuse(self, kiosk: Kiosk, number: int, reason: str) -> None:
        if kiosk.key not in self._awaiting_job and self._is_new(kiosk, number):
            self._answer(kiosk, Answer(number, reason))

    def finish(self, done: PinHashed | SettingsRead) -> None:
        kiosk, waiting = self._hall.kiosks.get(done.job.kiosk_key), self._awaiting_job
        # A job that was begun before the hall was last loaded answers nothing.
        if kiosk is None or kiosk.key not in waiting or waiting[kiosk.key][1] is not done.job:
            return
        request, _ = waiting.pop(kiosk.key)
        if request.epoch != kiosk.epoch or kiosk.revoked:
            return
        try:
            self._check_is_allowed(kiosk, action := request.action)
            if isinstance(action, Slow):
                self.admin.finish(kiosk, action, done)
            else:
                assert isinstance(action, actions.SignIn | actions.CreateAccount) and isinstance(
                    done, PinHashed
                )
                self.accounts.finish(kiosk, action, done.pin)
        except Refused as refused:
            self._answer(kiosk, Answer(request.number, refused.reason))
        else:
            self._answer(kiosk, Answer(request.number))

    def _is_new(self, kiosk: Kiosk, number: int) -> bool:
        """An old number is answered here, and changes nothing."""
        if number == kiosk.number:
            self._broadcast.answers[kiosk.key] = Answer(number, kiosk.refusal)
        elif number < kiosk.number:
            self._broadcast.answers.setdefault(kiosk.key, Answer(number, "That request is out of date."))
        return number > kiosk.number

    def _answer(self, kiosk: Kiosk, answer: Answer) -> None:
        kiosk.number, kiosk.refusal = answer.number, answer.refusal
        self._hall.kiosks.save(kiosk)
        self._broadcast.answers[kiosk.key] = answer

    def _check_is_allowed(self, kiosk: Kiosk, action: Action) -> None:
        if self.admin.staff.holds(kiosk):
            self.admin.staff.note_request(kiosk)
            is_allowed = isinstance(action, _ForStaff)
        elif kiosk.role == "kiosk":
            is_allowed = not isinstance(action, actions.Administering)
        else:
            is_allowed = kiosk.role == "admin" and isinstance(action, _ForAdmins)
        if not is_allowed:
            raise Refused("That cannot be done from here.")
        if self._hall.venue.closed and self._starts_something(kiosk, action):
            raise Refused("The hall is closed for the night.")

    def _starts_something(self, kiosk: Kiosk, action: Action) -> bool:
        """A guest may still keep their chips in an account, and a racer may come back to a race."""
        if isinstance(action, actions.JoinTournament):
            tournament = self._rooms.tournaments.get(action.tournament)
            return tournament is None or kiosk.player not in tournament.entrants
        return isinstance(action, _Starting) or (isinstance(action, _Arriving) and kiosk.player is None)

    def _carry_out(self, kiosk: Kiosk, request: Request) -> Answer | None:
        """None if the answer waits for a job."""
        action = request.action
        if isinstance(action, actions.Playing):
            self._routing.play(kiosk, _player_at(kiosk), action)
        elif isinstance(action, actions.Entering):
            self._routing.enter(kiosk, _player_at(kiosk), action)
        elif isinstance(action, _LookingUp):
            return self._look_up(kiosk, request.number, action)
        elif isinstance(action, _Slow):
            self._begin_job(kiosk, request, action)
            return None
        elif isinstance(action, Quick):
            self.admin.carry_out(kiosk, action)
        else:
            match action:
                case actions.GoToLobby():
                    self._rooms.go(kiosk, "lobby")
                case actions.WatchWall():
                    self._rooms.go(kiosk, "wall")
                case actions.Watch():
                    self._routing.watch(kiosk, action.room)
                case actions.PlayAsGuest():
                    self.accounts.admit_guest(kiosk, action.bot)
                case actions.SignOut():
                    self.accounts.sign_out(kiosk)
                case actions.TopUp():
                    self.accounts.top_up(_player_at(kiosk))
                case actions.SetPreferences():
                    self.accounts.set_preferences(_player_at(kiosk), action.preferences)
                case _:
                    assert_never(action)
        return Answer(request.number)

    def _look_up(self, kiosk: Kiosk, number: int, action: _LookingUp) -> Answer:
        if isinstance(action, orders.Question):
            return questions.answer(self._hall, self._archive, self._stored_reports, number, action)
        if isinstance(action, actions.ReviewGame) and kiosk.role == "admin":
            return review(self._archive, number, action)
        return look_up(self._hall, self._archive, number, action, _player_at(kiosk))

    def _begin_job(self, kiosk: Kiosk, request: Request, action: _Slow) -> None:
        if len(self._awaiting_job) >= limits.PENDING_PIN_CHECKS:
            raise Refused("Many people are signing in. Please try again in a moment.")
        job = (
            self.admin.begin(kiosk, action)
            if isinstance(action, Slow)
            else self.accounts.begin(kiosk, action)
        )
        self.jobs.append(job)
        self._awaiting_job[kiosk.key] = request, job


def _player_at(kiosk: Kiosk) -> int:
    if kiosk.player is None:
        raise Refused("Sign in first.")
    return kiosk.player
