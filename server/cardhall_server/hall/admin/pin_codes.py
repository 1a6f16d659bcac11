"""A forgotten PIN. Staff give the player a one-time code, so that only the player ever knows the new one."""

from collections.abc import Generator
from dataclasses import dataclass

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import KIOSKS, STAFF, always, handles
from cardhall_server.hall.admin.player_orders import account_named
from cardhall_server.hall.order_log import LogNote, OrderLog
from cardhall_server.hall.pin_throttle import PinThrottle
from cardhall_server.hall.web.short_codes import ShortCodes
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.pins import HashPin, PinHashed, check_pin
from cardhall_server.model.players import Players
from cardhall_server.model.state import Kiosk, Player
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.disputes import MakePinCode, SetPinWithCode


@dataclass
class PinCodes:
    time: HallTime
    players: Players
    entropy: Entropy
    accounts: Accounts
    log: OrderLog

    def __post_init__(self) -> None:
        self._codes = ShortCodes[int](self.time, self.entropy, limits.PIN_CODE_MS)
        self._throttle = PinThrottle()

    def code_for(self, player: int) -> str | None:
        return next((code for code, whose in self._codes.live().items() if whose == player), None)

    @handles(MakePinCode, STAFF, "order")
    def make(self, by: Kiosk, order: MakePinCode) -> LogNote:
        account = account_named(self.players, order.name)
        self._codes.withdraw(account.id)
        return LogNote("", account.id, code=self._codes.issue(account.id))

    @handles(SetPinWithCode, KIOSKS, starts_play=always)
    def use(self, kiosk: Kiosk, action: SetPinWithCode) -> Generator[HashPin, PinHashed, None]:
        check_pin(action.pin)
        whose = account_named(self.players, action.name).id
        self._throttle.take_guess(kiosk.key, whose, self.time.now_ms)
        self._holder(kiosk, action)
        self._throttle.forgive_guess(kiosk.key, whose)
        hashed = yield HashPin.newly_salted(kiosk.key, action.pin, self.entropy)
        account = self._holder(kiosk, action)
        self.accounts.bring_to(kiosk, account.id)
        account.pin = hashed.pin
        self.players.save(account)
        self._codes.withdraw(account.id)
        self.log.write(kiosk, action, LogNote("", account.id))

    def _holder(self, kiosk: Kiosk, action: SetPinWithCode) -> Player:
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        account = account_named(self.players, action.name)
        if self._codes.find(action.code) != account.id:
            raise Refused("That code is not right, or has run out. The staff can give you another.")
        if account.banned:
            raise Refused("That account is banned. Please ask the staff.")
        return account
