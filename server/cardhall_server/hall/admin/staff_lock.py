"""The staff menu's lock. A kiosk is in the hands of staff for as long as it is at "status"."""

from collections.abc import Generator
from dataclasses import dataclass

from cardhall_server.hall.action_table import ADMINS, handles
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote, OrderLog
from cardhall_server.hall.pin_throttle import PinThrottle
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.pins import HashPin, PinHashed, is_pin
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk, PinHash
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders


@dataclass
class StaffLock:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    entropy: Entropy
    rooms: OpenRooms
    log: OrderLog

    def __post_init__(self) -> None:
        self._throttle = PinThrottle()
        self._last_request_ms = {kiosk.key: self.time.now_ms for kiosk in self._held()}

    def holds(self, kiosk: Kiosk) -> bool:
        return kiosk.at == "status" and kiosk.role == "kiosk"

    def note_request(self, kiosk: Kiosk) -> None:
        self._last_request_ms[kiosk.key] = self.time.now_ms

    @handles(orders.StaffSignIn, {"kiosk"}, "order")
    def sign_in(self, kiosk: Kiosk, order: orders.StaffSignIn) -> Generator[HashPin, PinHashed, None]:
        salt = self._stored_pin(kiosk).salt
        self._throttle.take_guess(kiosk.key, "staff", self.time.now_ms)
        hashed = yield HashPin(kiosk.key, order.pin, salt)
        if not hashed.matches(self._stored_pin(kiosk)):
            self.log.write(kiosk, order, LogNote("wrong PIN"))
            raise Refused("That is not the staff PIN.")
        self._throttle.forgive_guess(kiosk.key, "staff")
        self.rooms.go(kiosk, "status")
        self.note_request(kiosk)

    @handles(orders.SetStaffPin, ADMINS, "order")
    def set_pin(self, by: Kiosk, order: orders.SetStaffPin) -> Generator[HashPin, PinHashed, None]:
        if not is_pin(order.pin, limits.SHORTEST_STAFF_PIN):
            raise Refused(f"A staff PIN is {limits.SHORTEST_STAFF_PIN} to {limits.LONGEST_PIN} digits.")
        hashed = yield HashPin.newly_salted(by.key, order.pin, self.entropy)
        self.setup.change_standing_orders(staff_pin=hashed.pin)
        for kiosk in self._held():
            self.rooms.go(kiosk, "lobby")

    def sign_out_the_quiet(self) -> None:
        for kiosk in self._held():
            if self.time.now_ms - self._last_request_ms[kiosk.key] >= limits.QUIET_STAFF_MS:
                self.rooms.go(kiosk, "lobby")

    def _held(self) -> list[Kiosk]:
        return list(filter(self.holds, self.kiosks.at("status")))

    def _stored_pin(self, kiosk: Kiosk) -> PinHash:
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        if (stored := self.setup.standing_orders.staff_pin) is None:
            raise Refused("No staff PIN is set. Set one on the dealer, with cardhall admin staff-pin.")
        return stored
