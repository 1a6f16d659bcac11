"""Orders about kiosks: pairing, naming, roles and revoking."""

from dataclasses import dataclass
from itertools import count

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import ADMINS, MANAGERS, STAFF, handles
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote, OrderLog
from cardhall_server.hall.pairing import Pairings
from cardhall_server.hall.web.browser_walls import BrowserWalls
from cardhall_server.hall.web.phones import Phones
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import HOME, Kiosks
from cardhall_server.model.names import clean_name
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Browser, Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.pairing import Offer

_LOCAL = "That kiosk is on the dealer's own machine, where the data folder lets it in."


@dataclass
class KioskOrders:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    rooms: OpenRooms
    accounts: Accounts
    pairings: Pairings
    log: OrderLog
    phones: Phones
    browser_walls: BrowserWalls

    @handles(orders.ApproveKiosk, STAFF, "order")
    def approve(self, by: Kiosk, order: orders.ApproveKiosk) -> LogNote:
        if offered := self.browser_walls.codes.find(order.code):
            return LogNote(self._approve_browser(offered, order.name).name)
        if (offer := self.pairings.offer_showing(self.time.now_ms, order.code)).role == "gateway":
            raise Refused("That code is a gateway's. An admin approves it with cardhall admin pair-gateway.")
        return LogNote(self._pair(offer, order.name).name)

    @handles(orders.ApproveGateway, ADMINS, "order")
    def approve_gateway(self, by: Kiosk, order: orders.ApproveGateway) -> LogNote:
        if (offer := self.pairings.offer_showing(self.time.now_ms, order.code)).role != "gateway":
            raise Refused("That code is not a gateway's. Approve it with cardhall admin pair.")
        return LogNote(self._pair(offer, order.name).name)

    @handles(orders.OpenPairing, MANAGERS, "order")
    def open_pairing(self, by: Kiosk, order: orders.OpenPairing) -> None:
        self.setup.change_standing_orders(pairing_until=self.time.minutes_from_now(order.minutes))

    @handles(orders.RenameKiosk, MANAGERS, "order")
    def rename(self, by: Kiosk, order: orders.RenameKiosk) -> None:
        kiosk = self._named(order.name)
        kiosk.name = self._free_name(order.new_name, kiosk)
        self.kiosks.save(kiosk)

    @handles(orders.SetKioskRole, MANAGERS, "order")
    def set_role(self, by: Kiosk, order: orders.SetKioskRole) -> None:
        if (kiosk := self._named(order.name)).role != order.role:
            if kiosk.is_on_the_web:
                raise Refused("A gateway, or a wall in a browser, cannot change its role.")
            self.accounts.sign_out(kiosk)
            kiosk.role = order.role
            self.rooms.go(kiosk, HOME[order.role])
            self.kiosks.save(kiosk)

    @handles(orders.RevokeKiosk, MANAGERS, "order")
    def revoke(self, by: Kiosk, order: orders.RevokeKiosk) -> None:
        if (kiosk := self._named(order.name)).device:
            self.kiosks.forget(kiosk)
            return
        if not kiosk.paired:
            raise Refused(_LOCAL)
        self.accounts.sign_out(kiosk)
        self.rooms.go(kiosk, HOME[kiosk.role])
        self.kiosks.revoke(kiosk)
        self.phones.forget_all_of(kiosk)
        self.kiosks.tell_every_screen()

    def pair_while_open(self) -> None:
        """Only kiosks that the hall has never known: a revoked one needs its code typed."""
        if self.setup.standing_orders.pairing_until is None:
            return
        for offer in self.pairings.offers(self.time.now_ms):
            has_room = len(self.kiosks) - len(self.kiosks.phones) < limits.KIOSKS
            if has_room and offer.role != "gateway" and self.kiosks.get(offer.kiosk_key) is None:
                self.log.write_open_pairing(self._pair(offer, ""))

    def _approve_browser(self, offered: tuple[bytes, Browser], typed_name: str) -> Kiosk:
        key, browser = offered
        wall = self._pair(Offer(key, b"", "wall"), typed_name)
        wall.browser = browser
        self.browser_walls.codes.withdraw(offered)
        self.kiosks.tell_every_screen()
        return wall

    def _pair(self, offer: Offer, typed_name: str) -> Kiosk:
        kiosk = self.kiosks.get(offer.kiosk_key)
        if kiosk and not kiosk.paired:
            raise Refused(_LOCAL)
        if kiosk and (kiosk.role == "gateway") != (offer.role == "gateway"):
            raise Refused("The hall knows that key as something else.")
        name = self._free_name(typed_name or self._usual_name(offer, kiosk), kiosk)
        kiosk = kiosk or Kiosk(offer.kiosk_key, name, offer.role, at=HOME[offer.role], paired=True)
        kiosk.name, kiosk.revoked = name, False
        self.kiosks.add(kiosk)
        return kiosk

    def _usual_name(self, offer: Offer, known: Kiosk | None) -> str:
        if known and self.kiosks.named(known.name) in (None, known):
            return known.name
        taken = {each.name.casefold() for each in self.kiosks}
        return next(name.title() for number in count(1) if (name := f"{offer.role} {number}") not in taken)

    def _named(self, name: str) -> Kiosk:
        if (kiosk := self.kiosks.named(name)) is None:
            raise Refused("No kiosk has that name.")
        return kiosk

    def _free_name(self, typed: str, owner: Kiosk | None) -> str:
        if self.kiosks.named(name := clean_name(typed)) not in (None, owner):
            raise Refused("That name is taken.")
        return name
