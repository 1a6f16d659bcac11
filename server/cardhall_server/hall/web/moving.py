"""Moves a player from a kiosk to a phone by a one-time code, so that no PIN crosses the Wi-Fi."""

from dataclasses import dataclass

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import KIOSKS, PHONES, answer, handles, player_at
from cardhall_server.hall.phone_allowance import PhoneAllowance
from cardhall_server.hall.web.short_codes import ShortCodes
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, web
from cardhall_shared.protocol.messages import Answer

_TOO_MANY = "Too many wrong codes. Wait a few minutes and try again."


@dataclass
class Moving:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    entropy: Entropy
    accounts: Accounts

    def __post_init__(self) -> None:
        # Each is for one player at one kiosk, so it is worth nothing once they have left.
        self._codes = ShortCodes[tuple[int, bytes]](self.time, self.entropy, limits.MOVE_CODE_MS)
        self._wrong_codes = PhoneAllowance(self.time, self.setup, limits.WRONG_GUESSES_PER_PERSON, _TOO_MANY)

    @handles(actions.ShowMoveCode, KIOSKS, "question")
    def show_code(self, kiosk: Kiosk, action: actions.ShowMoveCode) -> Answer:
        player = player_at(kiosk)
        if self.setup.standing_orders.phones_off:
            raise Refused(web.PHONES_ARE_OFF)
        return answer(code=self._codes.issue((player, kiosk.key)))

    @handles(actions.SignInWithCode, PHONES)
    def sign_in(self, phone: Kiosk, action: actions.SignInWithCode) -> None:
        self._wrong_codes.take(phone.browser)
        found = self._codes.find(action.code)
        if found is None or (kiosk := self.kiosks.of(found[0])) is None or kiosk.key != found[1]:
            raise Refused("No kiosk is showing that code. Ask for a new one there.")
        self._wrong_codes.give_back(phone.browser)
        self.accounts.bring_to(phone, found[0])
        self._codes.withdraw(found)
