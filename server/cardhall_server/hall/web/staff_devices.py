"""Staff devices: the one-time links that make them, and their end, by order or by age."""

from dataclasses import dataclass
from itertools import count

from msgspec import Struct

from cardhall_server.hall.action_table import ADMINS, GATEWAYS, STAFF, STAFF_MENU, answer, handles
from cardhall_server.hall.order_log import LogNote, OrderLog, name_in_log
from cardhall_server.hall.web.phones import NOT_A_BROWSER
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import HOME, Kiosks
from cardhall_server.model.names import clean_name, name_key
from cardhall_server.model.state import Browser, Kiosk, StaffDevice
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import staff
from cardhall_shared.protocol.messages import Answer

_LINK_BYTES = 16


class _Link(Struct, frozen=True):
    rights: staff.Rights
    hours: int
    made_by: str
    until_ms: int


@dataclass
class StaffDevices:
    time: HallTime
    kiosks: Kiosks
    entropy: Entropy
    log: OrderLog

    def __post_init__(self) -> None:
        self._links: dict[str, _Link] = {}  # by code, oldest first. A restart forgets them.

    @handles(staff.MakeStaffLink, STAFF_MENU | ADMINS, "order")
    def make_link(self, by: Kiosk, order: staff.MakeStaffLink) -> Answer:
        """No device may, or a stolen one could outlive its own end."""
        rights = order.rights or ("all" if by.manages else "night")
        hours = order.hours or limits.DEVICE_HOURS[rights]
        if not by.manages and (rights == "all" or hours > limits.DEVICE_HOURS["night"]):
            raise Refused("A link cannot give more than its maker has.")
        if (url := self.kiosks.gateway_url()) is None:
            raise Refused("No gateway is running. Start the dealer with cardhall serve --web.")
        code = self.entropy("staff link")[:_LINK_BYTES].hex()
        self._links[code] = _Link(rights, hours, name_in_log(by), self.time.now_ms + limits.STAFF_LINK_MS)
        self._links = dict(list(self._links.items())[-limits.STAFF_LINKS :])
        return answer(code=f"{url}{staff.LINK_PATH}{code}")

    @handles(staff.RedeemStaffLink, GATEWAYS)
    def redeem(self, gateway: Kiosk, action: staff.RedeemStaffLink) -> None:
        if known := self.kiosks.get(action.key):
            if known.device and known.came_through(gateway):
                return  # a double tap
            raise Refused(NOT_A_BROWSER)
        if (link := self._links.get(action.code)) is None or self.time.now_ms >= link.until_ms:
            raise Refused("That link has been used, or is over two minutes old. Ask for a new one.")
        if len(self.kiosks.devices) >= limits.STAFF_DEVICES:
            raise Refused("The hall has all the staff devices that it can take. Revoke one first.")
        kiosk = Kiosk(action.key, self._free_name(action.name), "console", at=HOME["console"])
        kiosk.browser = Browser(gateway.key, action.address)
        kiosk.device = StaffDevice(link.rights, link.made_by, round(self.time.unix_time), link.hours)
        del self._links[action.code]
        self.kiosks.add(kiosk)
        self.log.write(kiosk, action, LogNote(f"rights={link.rights!r} made_by={link.made_by!r}"))

    @handles(staff.RevokeDevice, STAFF, "order")
    def revoke(self, by: Kiosk, order: staff.RevokeDevice) -> LogNote:
        if (kiosk := self.kiosks.named(order.name)) is None or kiosk.device is None:
            raise Refused("No staff device has that name.")
        if kiosk.manages and not by.manages:
            raise Refused("That device has more rights than this one. An admin can revoke it.")
        self.kiosks.forget(kiosk)
        return LogNote(kiosk.name)

    def forget_the_expired(self) -> None:
        for kiosk in list(self.kiosks.devices.values()):
            if kiosk.device and kiosk.device.left_seconds(self.time.unix_time) <= 0:
                self.kiosks.forget(kiosk)

    def _free_name(self, typed: str) -> str:
        """The log tells who gave an order by name alone."""
        if not typed.strip():
            return next(name for number in count(1) if not self.kiosks.named(name := f"Staff {number}"))
        if self.kiosks.named(name := clean_name(typed)) or name_key(name) in ("admin", "open pairing"):
            raise Refused("That name is taken.")
        return name
