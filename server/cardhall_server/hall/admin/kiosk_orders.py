"""Orders about kiosks: pairing, naming, roles and revoking."""

from itertools import count

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.pairing import Pairings
from cardhall_server.model.changes import LoggedOrder
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.kiosks import HOME
from cardhall_server.model.names import clean_name
from cardhall_server.model.state import Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.pairing import Offer

_LOCAL = "That kiosk is on the dealer's own machine, where the data folder lets it in."


class KioskOrders:
    def __init__(self, hall: HallState, rooms: OpenRooms, accounts: Accounts, pairings: Pairings) -> None:
        self._hall = hall
        self._rooms = rooms
        self._accounts = accounts
        self._pairings = pairings

    def carry_out(self, order: orders.ForKiosks) -> str:
        """Returns the name of a kiosk that it paired, which the order need not give."""
        match order:
            case orders.ApproveKiosk(code, name):
                return self._pair(self._pairings.offer_showing(self._hall.now_ms, code), name).name
            case orders.OpenPairing(minutes):
                self._hall.change_standing_orders(pairing_until=self._hall.minutes_from_now(minutes))
            case orders.RenameKiosk(name, new_name):
                kiosk = self._named(name)
                kiosk.name = self._free_name(new_name, kiosk)
                self._hall.kiosks.save(kiosk)
            case orders.SetKioskRole(name, role) if (kiosk := self._named(name)).role != role:
                self._accounts.sign_out(kiosk)
                kiosk.role = role
                self._rooms.go(kiosk, HOME[role])
                self._hall.kiosks.save(kiosk)
            case orders.RevokeKiosk(name):
                self._revoke(self._named(name))
        return ""

    def pair_while_open(self) -> None:
        """Only kiosks that the hall has never known: a revoked one needs its code typed."""
        hall = self._hall
        if hall.standing_orders.pairing_until is None:
            return
        for offer in self._pairings.offers(hall.now_ms):
            if hall.kiosks.get(offer.kiosk_key) is None and len(hall.kiosks) < limits.KIOSKS:
                name = self._pair(offer, "").name
                entry = LoggedOrder(int(hall.unix_time), "open pairing", "ApproveKiosk", None, name)
                hall.changes.orders.append(entry)

    def _pair(self, offer: Offer, typed_name: str) -> Kiosk:
        kiosks = self._hall.kiosks
        kiosk = kiosks.get(offer.kiosk_key)
        if kiosk and not kiosk.paired:
            raise Refused(_LOCAL)
        name = self._free_name(typed_name or self._usual_name(offer, kiosk), kiosk)
        kiosk = kiosk or Kiosk(offer.kiosk_key, name, offer.role, at=HOME[offer.role], paired=True)
        kiosk.name, kiosk.revoked = name, False
        kiosks.add(kiosk)
        return kiosk

    def _usual_name(self, offer: Offer, known: Kiosk | None) -> str:
        kiosks = self._hall.kiosks
        if known and kiosks.named(known.name) in (None, known):
            return known.name
        taken = {each.name.casefold() for each in kiosks}
        return next(name.title() for number in count(1) if (name := f"{offer.role} {number}") not in taken)

    def _revoke(self, kiosk: Kiosk) -> None:
        if not kiosk.paired:
            raise Refused(_LOCAL)
        self._accounts.sign_out(kiosk)
        self._rooms.go(kiosk, HOME[kiosk.role])
        self._hall.kiosks.revoke(kiosk)

    def _named(self, name: str) -> Kiosk:
        if (kiosk := self._hall.kiosks.named(name)) is None:
            raise Refused("No kiosk has that name.")
        return kiosk

    def _free_name(self, typed: str, owner: Kiosk | None) -> str:
        if self._hall.kiosks.named(name := clean_name(typed)) not in (None, owner):
            raise Refused("That name is taken.")
        return name
