"""The way to a dealer on another machine: choosing a hall, pairing with it, and finding it again.

A paired kiosk has pinned its dealer's key, and CURVE lets no other dealer speak to it. So any address is safe
to try, whoever announced or typed it. The pin gives way only to the dealer's own word that the kiosk is
revoked, or to whoever runs the kiosk's machine. Nothing said in plain text can move it.
"""

import logging

from msgspec.structs import replace

from cardhall_client.link.addresses import as_typed, is_loopback
from cardhall_client.link.discovery import Lookout, Sighting
from cardhall_client.link.exchange import Exchange, Exchanges, PairedRole
from cardhall_client.link.routes import Change, LocalRoute, Route, Target
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Enrolment, Folder, Pin
from cardhall_shared.protocol.messages import Venue

_log = logging.getLogger(__name__)

_FOLDER_EVERY_MS = 1000
_LOOK_AFTER_MS = 2000
_NEXT_ADDRESS_MS = 4000
# A dealer that is within reach this long with the link still down may have no record of this kiosk.
_DOUBT_AFTER_MS = 3000
# Before a wall settles for a hall that lets everyone in: time to hear of others, and then to type their code.
_OTHER_HALLS_MS = 3000
_OPEN_HALL_WAITS_MS = 120_000


class LanRoute(Route):
    def __init__(
        self, folder: Folder, slot: str, own_key: bytes, role: PairedRole, server: str | None
    ) -> None:
        self.role = role
        self.server = server
        self.lookout = Lookout()
        self.exchanges = Exchanges(own_key, role)
        self.silent_ms = 0
        self.local: LocalRoute | None = None  # once a dealer has started in this kiosk's own folder
        self._folder, self._slot, self._own_key = folder, slot, own_key
        self._stored = folder.pin(slot)
        # A new --server may mean a new hall. If it is the old one, that approves at once.
        self.pin = self._stored if self._stored and server in (None, self._stored.server) else None
        self._picked: Sighting | None = None
        self._tried_ms: dict[str, int] = {}
        self._address = ""
        self._change: Change | None = None
        self._heard_ms: int | None = None
        self._folder_due_ms = 0

    # For the screen

    @property
    def is_paired(self) -> bool:
        return self.pin is not None and not self.pin.revoked

    @property
    def chosen(self) -> Sighting | None:
        return self._picked or (_at(self.server) if self.server else None)

    @property
    def to_confirm(self) -> Exchange | None:
        """Anything on the network can say "approved", so a person is asked whether it was the real hall."""
        return self.exchanges.first("approved") if self.role == "kiosk" and self.pin is None else None

    def choose(self, hall: Sighting | None) -> None:
        self._picked = hall

    def try_address(self, address: str) -> None:
        self._picked = _at(address)

    def confirm(self) -> None:
        if exchange := self.to_confirm:
            self._join(exchange)

    def turn_down(self) -> None:
        """It was not the real hall. A kiosk that had one before goes back to it."""
        self._picked, self.pin = None, self._stored
        self._start_afresh()

    def leave(self) -> None:
        """The screen offers this only on a kiosk that is revoked, or is its user's own."""
        self._folder.forget_pin(self._slot)
        self.pin = self._stored = self._picked = None
        self._start_afresh()

    # For the connection

    def find(self, now_ms: int) -> Target | None:
        if self.local:
            return self.local.find(now_ms)
        if self.pin is None or self.pin.revoked:
            return None
        self._address = min(self._addresses(self.pin), key=lambda address: self._tried_ms.get(address, -1))
        self._tried_ms[self._address] = now_ms
        return Target(f"tcp://{self._address}", self.pin.dealer_key)

    def tend(self, now_ms: int, answering: Venue | None) -> Change | None:
        if answering or self._heard_ms is None:
            self._heard_ms = now_ms
        self.silent_ms = now_ms - self._heard_ms
        if now_ms >= self._folder_due_ms and not self.local:
            self._folder_due_ms = now_ms + _FOLDER_EVERY_MS
            self._read_folder()
        if self.local:
            self.close()
        elif self.pin is None or self.pin.revoked:
            self._pair(now_ms)
        elif answering and not self._change:
            self._settle(replace(self.pin, name=answering.name, address=self._address))
        else:
            self._search(now_ms, self.pin)
        change, self._change = self._change, None
        return change

    def revoked(self) -> None:
        if self.pin:
            self._keep(replace(self.pin, address=self._address, revoked=True))
            self._start_afresh()

    def close(self) -> None:
        self.lookout.stop()
        self.exchanges.close()

    def _read_folder(self) -> None:
        if self._stored and not self._folder.has_pin(self._slot):
            self.leave()
        elif self.pin is None and self.server is None and self._folder.dealer_is_running():
            self._folder.enrol(self._own_key, Enrolment(self._slot, self.role))
            self.local = LocalRoute(self._folder)

    def _pair(self, now_ms: int) -> None:
        if self.pin or not self.server:
            self._look_out()
        halls = self._sightings(self.pin) if self.pin else [self.chosen] if self.chosen else []
        if self.role == "wall" and not self.server:
            known = {hall.address for hall in halls}
            halls += [hall for hall in self.lookout.halls if hall.address not in known]
        self.exchanges.ask(now_ms, halls)
        for exchange in list(self.exchanges):
            if exchange.state == "approved" and self._needs_no_second_word(now_ms, exchange):
                self._join(exchange)
                return

    def _needs_no_second_word(self, now_ms: int, exchange: Exchange) -> bool:
        if self._stored and exchange.dealer_key == self._stored.dealer_key:
            return True
        if self.role == "kiosk":
            return self._stored is None and exchange.hall.address == self.server
        is_alone = all(each.hall.dealer_key == exchange.hall.dealer_key for each in self.exchanges)
        wait_ms = _OTHER_HALLS_MS if is_alone else _OPEN_HALL_WAITS_MS
        is_meant = exchange.was_kept_waiting or exchange.hall == self.chosen
        return is_meant or now_ms - exchange.began_ms > wait_ms

    def _join(self, exchange: Exchange) -> None:
        _log.info("Paired with %s at %s.", exchange.hall.name, exchange.hall.address)
        self._keep(Pin(exchange.dealer_key, exchange.hall.name, exchange.hall.address, self.server))
        self._start_afresh()

    def _search(self, now_ms: int, pin: Pin) -> None:
        if self.silent_ms >= _LOOK_AFTER_MS:
            self._look_out()
            self.exchanges.ask(now_ms, self._sightings(pin), _DOUBT_AFTER_MS)
        addresses = self._addresses(pin)
        self._tried_ms = {address: at_ms for address, at_ms in self._tried_ms.items() if address in addresses}
        if approved := self.exchanges.first("approved"):
            self.exchanges.end(approved)
            self._tried_ms.pop(approved.hall.address, None)
            self._change = self._change or "address"
        elif self._tried_ms and len(addresses) > 1:
            patience_ms = _NEXT_ADDRESS_MS if len(self._tried_ms) == len(addresses) else _LOOK_AFTER_MS
            if now_ms - max(self._tried_ms.values()) >= patience_ms:
                self._change = self._change or "address"

    def _settle(self, pin: Pin) -> None:
        self.close()
        self._picked, self._tried_ms = None, {}
        if pin != self.pin:
            self._keep(pin)

    def _addresses(self, pin: Pin) -> list[str]:
        typed = self._picked.address if self._picked else None
        announced = [hall.address for hall in self.lookout.halls if hall.dealer_key == pin.dealer_key]
        return list(dict.fromkeys(filter(None, [typed, pin.address, self.server, *announced])))

    def _sightings(self, pin: Pin) -> list[Sighting]:
        return [Sighting(pin.name, address, pin.dealer_key) for address in self._addresses(pin)]

    def _look_out(self) -> None:
        if not (self.server and is_loopback(self.server)):
            self.lookout.start()

    def _keep(self, pin: Pin) -> None:
        self.pin = pin
        try:
            self._folder.keep_pin(self._slot, pin)
        except UserError as error:
            _log.warning("This kiosk may forget its hall when it restarts. %s", error)
        else:
            self._stored = pin

    def _start_afresh(self) -> None:
        self.exchanges.close()
        self._tried_ms, self._heard_ms, self.silent_ms, self._change = {}, None, 0, "hall"


def _at(address: str) -> Sighting:
    return Sighting(as_typed(address), address, None)
