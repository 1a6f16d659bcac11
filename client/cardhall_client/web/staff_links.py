"""The links of the staff devices that are in use. Each speaks to the dealer under its own key."""

from collections.abc import Callable

from cardhall_client.link.connection import Connection
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.phone import SameWayAs
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.staff import DeviceKey

_KEPT_OPEN_MS = 30_000


class StaffLinks:
    def __init__(self, uplink: Connection, keys_for: Callable[[str], KeyPair]) -> None:
        self._uplink, self._keys_for = uplink, keys_for
        self._open: dict[str, tuple[LiveLink, int]] = {}  # by cookie, with when it was last used

    def keys_of(self, cookie: str) -> KeyPair:
        return self._keys_for(f"staff {cookie}")

    def device_of(self, cookie: str) -> DeviceKey | None:
        """As the dealer last said. A key that it has forgotten would get no answer at all."""
        update, key = self._uplink.update, self.keys_of(cookie).public
        devices = update.gateway.devices if update and update.gateway else ()
        return next((each for each in devices if each.key == key), None)

    def link_of(self, cookie: str) -> LiveLink:
        if cookie in self._open:
            link = self._open[cookie][0]
        else:
            link = LiveLink(Connection(SameWayAs(self._uplink), self.keys_of(cookie)), lambda _update: None)
        self._open[cookie] = link, now_ms()
        return link

    def tend(self) -> None:
        for cookie, (link, used_ms) in list(self._open.items()):
            link.tend()
            if link.connection.trouble or now_ms() - used_ms > _KEPT_OPEN_MS:
                self._open.pop(cookie)[0].close()

    def close(self) -> None:
        for link, _ in self._open.values():
            link.close()
