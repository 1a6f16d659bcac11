"""Carries out each request once, and keeps its answer.

A kiosk's last number and answer are stored in the same transaction as the request's effect. So whatever was
lost on the way, or on the way back, a repeat finds either both or neither.
"""

import logging
from typing import assert_never

from cardhall_server.hall.archive import Archive, look_up
from cardhall_server.hall.broadcast import Broadcast
from cardhall_server.hall.floor import Floor
from cardhall_server.hall.pairing_desk import PairingDesk
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.reception import Reception
from cardhall_server.hall.usher import Usher
from cardhall_server.house import House
from cardhall_server.names import clean_name
from cardhall_server.pins import HashPin, PinHashed
from cardhall_server.state import Kiosk, Place
from cardhall_server.stock import NoDealYet
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.actions import Role
from cardhall_shared.protocol.messages import Answer, Request

_log = logging.getLogger(__name__)

_HOME: dict[Role, Place] = {"kiosk": "lobby", "wall": "wall", "admin": "status"}


class Requests:
    def __init__(
        self,
        house: House,
        floor: Floor,
        programme: Programme,
        broadcast: Broadcast,
        desk: PairingDesk,
        archive: Archive,
    ) -> None:
        self._house = house
        self._floor = floor
        self._broadcast = broadcast
        self._desk = desk
        self._programme = programme
        self._archive = archive
        self._usher = Usher(house, floor)
        self.reception = Reception(house, floor, self._usher)
        self.errands: list[HashPin] = []
        self._awaiting_hash: dict[bytes, tuple[Request, HashPin]] = {}

    def take(self, kiosk: Kiosk, request: Request) -> None:
        if kiosk.key in self._awaiting_hash or not self._is_new(kiosk, request.number):
            self._attach_findings(kiosk, request)
            return
        player = None if kiosk.player is None else self._house.players[kiosk.player]
        try:
            self._carry_out(kiosk, request)
        except NoDealYet:
            # No answer, so the link asks again. The update tells it that the dealer is still there.
            self._house.news.tell_kiosk(kiosk.key)
            return
        except Refused as refused:
            self._answer(kiosk, request.number, refused.reason)
            return
        if kiosk.key not in self._awaiting_hash:
            self._answer(kiosk, request.number, None)
            self._attach_findings(kiosk, request)
        if player and player.surely_missed:
            player.missed, player.surely_missed = None, False
            self._house.players.save(player)

    def refuse(self, kiosk: Kiosk, number: int, reason: str) -> None:
        if kiosk.key not in self._awaiting_hash and self._is_new(kiosk, number):
            self._answer(kiosk, number, reason)

    def take_hash(self, hashed: PinHashed) -> None:
        kiosk, waiting = self._house.kiosks.get(hashed.errand.kiosk_key), self._awaiting_hash
        # A hash that was asked for before the hall was last loaded answers nothing.
        if kiosk is None or kiosk.key not in waiting or waiting[kiosk.key][1] is not hashed.errand:
            return
        request, _ = waiting.pop(kiosk.key)
        if request.epoch != kiosk.epoch:
            return
        assert isinstance(request.action, actions.SignIn | actions.CreateAccount)
        try:
            self.reception.finish(kiosk, request.action, hashed.pin)
        except Refused as refused:
            self._answer(kiosk, request.number, refused.reason)
        else:
            self._answer(kiosk, request.number, None)

    def trust(self, key: bytes, name: str, role: Role) -> None:
        if self._house.kiosks.get(key) is None:
            self._house.kiosks.add(Kiosk(key, name, role, at=_HOME[role]))

    def _attach_findings(self, kiosk: Kiosk, request: Request) -> None:
        """What a look-up finds is not stored with its answer. It changes nothing, so a repeat looks again."""
        action, is_the_latest = request.action, request.number == kiosk.number and kiosk.refusal is None
        if is_the_latest and kiosk.player and isinstance(action, actions.LookingUp):
            found = look_up(self._archive, request.number, action, kiosk.player, self._house.unix_time)
            self._broadcast.answers[kiosk.key] = found

    def _is_new(self, kiosk: Kiosk, number: int) -> bool:
        """An old number is answered here, and changes nothing."""
        if number == kiosk.number:
            self._broadcast.answers[kiosk.key] = Answer(number, kiosk.refusal)
        elif number < kiosk.number:
            self._broadcast.answers.setdefault(kiosk.key, Answer(number, "That request is out of date."))
        return number > kiosk.number

    def _answer(self, kiosk: Kiosk, number: int, refusal: str | None) -> None:
        kiosk.number, kiosk.refusal = number, refusal
        self._house.kiosks.save(kiosk)
        self._broadcast.answers[kiosk.key] = Answer(number, refusal)

    def _carry_out(self, kiosk: Kiosk, request: Request) -> None:
        action = request.action
        if kiosk.role != ("admin" if isinstance(action, actions.Administering) else "kiosk"):
            raise Refused("That cannot be done from here.")
        if isinstance(action, actions.Playing):
            self._usher.play(kiosk, _player_at(kiosk), action)
            return
        if isinstance(action, actions.Entering):
            self._usher.enter(kiosk, _player_at(kiosk), action)
            return
        if isinstance(action, actions.Directing):
            self._programme.direct(action)
            return
        match action:
            case actions.ListGames() | actions.ShowProfile():
                _player_at(kiosk)
            case actions.ReviewGame():
                _player_at(kiosk)
                if self._archive.open_game(action.game) is None:
                    raise Refused("That game is not open to look at.")
            case actions.GoToLobby():
                self._floor.go(kiosk, "lobby")
            case actions.WatchWall():
                self._floor.go(kiosk, "wall")
            case actions.Watch():
                self._usher.watch(kiosk, action.room)
            case actions.PlayAsGuest():
                self.reception.admit_guest(kiosk, action.bot)
            case actions.SignIn() | actions.CreateAccount():
                if len(self._awaiting_hash) >= limits.PENDING_PIN_CHECKS:
                    raise Refused("Many people are signing in. Please try again in a moment.")
                self.errands.append(self.reception.begin(kiosk, action))
                self._awaiting_hash[kiosk.key] = request, self.errands[-1]
            case actions.SignOut():
                self.reception.sign_out(kiosk)
            case actions.TopUp():
                self.reception.top_up(_player_at(kiosk))
            case actions.SetPreferences():
                self.reception.set_preferences(_player_at(kiosk), action.preferences)
            case actions.ApproveKiosk():
                self._approve(action)
            case actions.RevokeKiosk():
                self._revoke(action.name)
            case _:
                assert_never(action)

    def _approve(self, approval: actions.ApproveKiosk) -> None:
        offer = self._desk.offer_showing(self._house.now_ms, approval.code)
        name = clean_name(approval.name or f"{offer.role}-{offer.kiosk_key.hex()[:4]}")
        kiosks = self._house.kiosks
        if kiosks.paired_as(name) not in (None, kiosks.get(offer.kiosk_key)):
            raise Refused("That name is taken.")
        self.trust(offer.kiosk_key, name, offer.role)
        if kiosk := kiosks.get(offer.kiosk_key):
            kiosk.name, kiosk.paired, kiosk.revoked = name, True, False
            kiosks.save(kiosk)
        _log.info("An admin approved %s as a %s.", name, offer.role)

    def _revoke(self, name: str) -> None:
        if (kiosk := self._house.kiosks.paired_as(name)) is None:
            raise Refused("No paired kiosk has that name.")
        if kiosk.role == "kiosk":
            self.reception.sign_out(kiosk)
        self._awaiting_hash.pop(kiosk.key, None)
        kiosk.revoked = True
        self._house.kiosks.save(kiosk)
        _log.info("An admin revoked %s.", kiosk.name)


def _player_at(kiosk: Kiosk) -> int:
    if kiosk.player is None:
        raise Refused("Sign in first.")
    return kiosk.player
