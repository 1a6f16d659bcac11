"""The staff menu's lock. A kiosk is in the hands of staff for as long as it is at "status"."""

import hmac

from cardhall_server.hall import pin_throttle
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.pins import HashPin, is_pin
from cardhall_server.model.state import Kiosk, PinHash
from cardhall_shared import limits
from cardhall_shared.errors import Refused


class StaffLock:
    def __init__(self, hall: HallState, rooms: OpenRooms) -> None:
        self._hall = hall
        self._rooms = rooms
        self._throttle = pin_throttle.PinThrottle()
        self._last_request_ms = {kiosk.key: hall.now_ms for kiosk in self._kiosks()}

    def holds(self, kiosk: Kiosk) -> bool:
        return kiosk.at == "status" and kiosk.role == "kiosk"

    def note_request(self, kiosk: Kiosk) -> None:
        self._last_request_ms[kiosk.key] = self._hall.now_ms

    def begin_sign_in(self, kiosk: Kiosk, pin: str) -> HashPin:
        stored = self._stored_pin(kiosk)
        self._throttle.take_guess(kiosk.key, "staff", self._hall.now_ms)
        return HashPin(kiosk.key, pin, stored.salt)

    def finish_sign_in(self, kiosk: Kiosk, pin: PinHash) -> bool:
        if not hmac.compare_digest(self._stored_pin(kiosk).digest, pin.digest):
            return False
        self._throttle.forgive_guess(kiosk.key, "staff")
        self._rooms.go(kiosk, "status")
        self.note_request(kiosk)
        return True

    def begin_pin_change(self, by: Kiosk, pin: str) -> HashPin:
        if not is_pin(pin, limits.SHORTEST_STAFF_PIN):
            raise Refused(f"A staff PIN is {limits.SHORTEST_STAFF_PIN} to {limits.LONGEST_PIN} digits.")
        return HashPin.newly_salted(by.key, pin, self._hall.entropy)

    def finish_pin_change(self, pin: PinHash) -> None:
        self._hall.change_standing_orders(staff_pin=pin)
        for kiosk in self._kiosks():
            self._rooms.go(kiosk, "lobby")

    def sign_out_the_quiet(self) -> None:
        for kiosk in self._kiosks():
            if self._hall.now_ms - self._last_request_ms[kiosk.key] >= limits.QUIET_STAFF_MS:
                self._rooms.go(kiosk, "lobby")

    def _kiosks(self) -> list[Kiosk]:
        return list(filter(self.holds, self._hall.kiosks.at("status")))

    def _stored_pin(self, kiosk: Kiosk) -> PinHash:
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        if (stored := self._hall.standing_orders.staff_pin) is None:
            raise Refused("No staff PIN is set. Set one on the dealer, with cardhall admin staff-pin.")
        return stored
