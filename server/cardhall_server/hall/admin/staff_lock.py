"""The staff menu's lock.

A free kiosk is in the hands of staff for as long as it is at "status". One that is in use stays where it is,
with its player's seat or board, and is only shown the menu until the player is needed.
"""

from collections.abc import Generator
from dataclasses import dataclass

from cardhall_server.hall.action_table import ADMINS, KIOSKS, STAFF_MENU, handles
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
from cardhall_shared.protocol.views import ClockView, EntrantOwn, SeatOwn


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
        self._interrupting: set[bytes] = set()  # opened knowingly over a clock that is still running

    def holds(self, kiosk: Kiosk) -> bool:
        return kiosk.role == "kiosk" and (kiosk.at == "status" or kiosk.menu_over_game)

    def note_request(self, kiosk: Kiosk) -> None:
        self._last_request_ms[kiosk.key] = self.time.now_ms

    @handles(orders.StaffSignIn, KIOSKS, "order")
    def sign_in(self, kiosk: Kiosk, order: orders.StaffSignIn) -> Generator[HashPin, PinHashed, None]:
        salt = self._stored_pin().salt
        self._throttle.take_guess(kiosk.key, "staff", self.time.now_ms)
        hashed = yield HashPin(kiosk.key, order.pin, salt)
        if not hashed.matches(self._stored_pin()):
            self.log.write(kiosk, order, LogNote("wrong PIN"))
            raise Refused("That is not the staff PIN.")
        self._throttle.forgive_guess(kiosk.key, "staff")
        if kiosk.player is None:
            self.rooms.go(kiosk, "status")
        else:
            kiosk.menu_over_game = True
            if clock_against(kiosk, self.rooms):
                self._interrupting.add(kiosk.key)
        self.note_request(kiosk)

    @handles(orders.LockStaffMenu, KIOSKS | STAFF_MENU)
    def lock(self, kiosk: Kiosk, action: orders.LockStaffMenu | None = None) -> None:
        self._interrupting.discard(kiosk.key)
        if kiosk.at == "status":
            self.rooms.go(kiosk, "lobby")
        kiosk.menu_over_game = False
        self.kiosks.save(kiosk)

    @handles(orders.SetStaffPin, ADMINS, "order")
    def set_pin(self, by: Kiosk, order: orders.SetStaffPin) -> Generator[HashPin, PinHashed, None]:
        if not is_pin(order.pin, limits.SHORTEST_STAFF_PIN):
            raise Refused(f"A staff PIN is {limits.SHORTEST_STAFF_PIN} to {limits.LONGEST_PIN} digits.")
        hashed = yield HashPin.newly_salted(by.key, order.pin, self.entropy)
        self.setup.change_standing_orders(staff_pin=hashed.pin)
        for kiosk in self._held():
            self.lock(kiosk)

    def tend(self) -> None:
        """Each second."""
        for kiosk in self._held():
            if self.time.now_ms - self._last_request_ms[kiosk.key] >= limits.QUIET_STAFF_MS:
                self.lock(kiosk)
            elif kiosk.menu_over_game:
                self._give_back_if_needed(kiosk)

    def _give_back_if_needed(self, kiosk: Kiosk) -> None:
        if (clock := clock_against(kiosk, self.rooms)) is None:
            self._interrupting.discard(kiosk.key)
        elif kiosk.key not in self._interrupting or clock.left_ms <= limits.KEPT_FOR_THE_PLAYER_MS:
            self.lock(kiosk)
            self.kiosks.notify(kiosk, "It is the player's turn, so the staff menu has closed.")
        self.kiosks.refresh(kiosk)

    def _held(self) -> list[Kiosk]:
        return list(filter(self.holds, [*self.kiosks.at("status"), *self.kiosks.signed_in()]))

    def _stored_pin(self) -> PinHash:
        if (stored := self.setup.standing_orders.staff_pin) is None:
            raise Refused("No staff PIN is set. Set one on the dealer, with cardhall admin staff-pin.")
        return stored


def clock_against(kiosk: Kiosk, rooms: OpenRooms) -> ClockView | None:
    """The clock, if its running out would cost this kiosk's player. A missed bet keeps its seat."""
    if (room := rooms.room_at(kiosk.at)) is None:
        return None
    own, clock = room.parts([kiosk])[0]
    if isinstance(own, SeatOwn):
        return clock if own.moves or (own.most_bet and room.id in rooms.tournaments) else None
    return clock if isinstance(own, EntrantOwn) and own.standing.state == "playing" else None
