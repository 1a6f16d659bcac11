"""Carries out each request once, and keeps its answer.

A kiosk's last number and answer are stored in the same transaction as the request's effect. So whatever was
lost on the way, or on the way back, a repeat finds either both or neither.
"""

from typing import assert_never

from cardhall_server.hall.accounts import Reception
from cardhall_server.hall.admin import questions
from cardhall_server.hall.admin.admin import Office, Quick, Slow
from cardhall_server.hall.admin.daily_chores import ReadSettings, SettingsRead
from cardhall_server.hall.archive import Archive, Books, look_up, review
from cardhall_server.hall.broadcast import Broadcast
from cardhall_server.hall.open_rooms import Floor
from cardhall_server.hall.pairing import PairingDesk
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.routing import Usher
from cardhall_server.model.deal_pool import NoDealYet
from cardhall_server.model.hall_state import House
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
        house: House,
        floor: Floor,
        programme: Programme,
        broadcast: Broadcast,
        desk: PairingDesk,
        archive: Archive,
        books: Books,
    ) -> None:
        self._house = house
        self._floor = floor
        self._broadcast = broadcast
        self._archive = archive
        self._books = books
        self._usher = Usher(house, floor)
        self.reception = Reception(house, floor, self._usher)
        self.office = Office(house, floor, programme, self.reception, desk)
        self.errands: list[HashPin | ReadSettings] = []
        self._awaiting_errand: dict[bytes, tuple[Request, HashPin | ReadSettings]] = {}

    def take(self, kiosk: Kiosk, request: Request) -> None:
        action, number = request.action, request.number
        # What a look-up finds is not stored with its answer. It changes nothing, so a repeat looks again.
        looks_again = number == kiosk.number and kiosk.refusal is None and isinstance(action, _LookingUp)
        if kiosk.key in self._awaiting_errand or not (looks_again or self._is_new(kiosk, number)):
            return
        player = None if kiosk.player is None else self._house.players[kiosk.player]
        try:
            self._check_is_allowed(kiosk, action)
            answer = self._carry_out(kiosk, request)
        except NoDealYet:
            # No answer, so the link asks again. The update tells it that the dealer is still there.
            self._house.news.tell_kiosk(kiosk.key)
            return
        except Refused as refused:
            self._answer(kiosk, Answer(number, refused.reason))
            return
        if answer:
            self._answer(kiosk, answer)
        if player and player.surely_missed:
            player.missed, player.surely_missed = None, False
            self._house.players.save(player)

    def refuse(self, kiosk: Kiosk, number: int, reason: str) -> None:
        if kiosk.key not in self._awaiting_errand and self._is_new(kiosk, number):
            self._answer(kiosk, Answer(number, reason))

    def finish(self, done: PinHashed | SettingsRead) -> None:
        kiosk, waiting = self._house.kiosks.get(done.errand.kiosk_key), self._awaiting_errand
        # An errand that was begun before the hall was last loaded answers nothing.
        if kiosk is None or kiosk.key not in waiting or waiting[kiosk.key][1] is not done.errand:
            return
        request, _ = waiting.pop(kiosk.key)
        if request.epoch != kiosk.epoch or kiosk.revoked:
            return
        try:
            self._check_is_allowed(kiosk, action := request.action)
            if isinstance(action, Slow):
                self.office.finish(kiosk, action, done)
            else:
                assert isinstance(action, actions.SignIn | actions.CreateAccount) and isinstance(
                    done, PinHashed
                )
                self.reception.finish(kiosk, action, done.pin)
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
        self._house.kiosks.save(kiosk)
        self._broadcast.answers[kiosk.key] = answer

    def _check_is_allowed(self, kiosk: Kiosk, action: Action) -> None:
        if self.office.staff.holds(kiosk):
            self.office.staff.note_request(kiosk)
            is_allowed = isinstance(action, _ForStaff)
        elif kiosk.role == "kiosk":
            is_allowed = not isinstance(action, actions.Administering)
        else:
            is_allowed = kiosk.role == "admin" and isinstance(action, _ForAdmins)
        if not is_allowed:
            raise Refused("That cannot be done from here.")
        if self._house.venue.closed and self._starts_something(kiosk, action):
            raise Refused("The hall is closed for the night.")

    def _starts_something(self, kiosk: Kiosk, action: Action) -> bool:
        """A guest may still keep their chips in an account, and a racer may come back to a race."""
        if isinstance(action, actions.JoinTournament):
            tournament = self._floor.tournaments.get(action.tournament)
            return tournament is None or kiosk.player not in tournament.entrants
        return isinstance(action, _Starting) or (isinstance(action, _Arriving) and kiosk.player is None)

    def _carry_out(self, kiosk: Kiosk, request: Request) -> Answer | None:
        """None if the answer waits for an errand."""
        action = request.action
        if isinstance(action, actions.Playing):
            self._usher.play(kiosk, _player_at(kiosk), action)
        elif isinstance(action, actions.Entering):
            self._usher.enter(kiosk, _player_at(kiosk), action)
        elif isinstance(action, _LookingUp):
            return self._look_up(kiosk, request.number, action)
        elif isinstance(action, _Slow):
            self._begin_errand(kiosk, request, action)
            return None
        elif isinstance(action, Quick):
            self.office.carry_out(kiosk, action)
        else:
            match action:
                case actions.GoToLobby():
                    self._floor.go(kiosk, "lobby")
                case actions.WatchWall():
                    self._floor.go(kiosk, "wall")
                case actions.Watch():
                    self._usher.watch(kiosk, action.room)
                case actions.PlayAsGuest():
                    self.reception.admit_guest(kiosk, action.bot)
                case actions.SignOut():
                    self.reception.sign_out(kiosk)
                case actions.TopUp():
                    self.reception.top_up(_player_at(kiosk))
                case actions.SetPreferences():
                    self.reception.set_preferences(_player_at(kiosk), action.preferences)
                case _:
                    assert_never(action)
        return Answer(request.number)

    def _look_up(self, kiosk: Kiosk, number: int, action: _LookingUp) -> Answer:
        if isinstance(action, orders.Question):
            return questions.answer(self._house, self._archive, self._books, number, action)
        if isinstance(action, actions.ReviewGame) and kiosk.role == "admin":
            return review(self._archive, number, action)
        return look_up(self._house, self._archive, number, action, _player_at(kiosk))

    def _begin_errand(self, kiosk: Kiosk, request: Request, action: _Slow) -> None:
        if len(self._awaiting_errand) >= limits.PENDING_PIN_CHECKS:
            raise Refused("Many people are signing in. Please try again in a moment.")
        errand = (
            self.office.begin(kiosk, action)
            if isinstance(action, Slow)
            else self.reception.begin(kiosk, action)
        )
        self.errands.append(errand)
        self._awaiting_errand[kiosk.key] = request, errand


def _player_at(kiosk: Kiosk) -> int:
    if kiosk.player is None:
        raise Refused("Sign in first.")
    return kiosk.player
