"""Looking for halls by mDNS. Anyone can announce anything, so a sighting is only an address to try."""

import logging
import threading
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cardhall_client.link.addresses import is_loopback, read_address, split
from cardhall_shared import lan
from cardhall_shared.machine import now_ms
from cardhall_shared.screen_text import is_showable

_log = logging.getLogger(__name__)

_MOST_HALLS = 32
_NAME_LETTERS = 40
_GLANCE_MS = 250
# Each round has new sockets and an empty cache, so it follows a network that changes and halls that vanish.
_ROUND_MS = 8000
_REMEMBER_MS = 2 * _ROUND_MS


class Sighting(NamedTuple):
    name: str
    address: str
    dealer_key: bytes | None  # None for an address that somebody typed


class Lookout:
    """Keeps `halls` up to date from a thread of its own, between `start` and `stop`."""

    def __init__(self) -> None:
        self.halls: list[Sighting] = []
        self.has_network = True
        self._stopping: threading.Event | None = None

    def start(self) -> None:
        if self._stopping is None:
            self._stopping = threading.Event()
            threading.Thread(target=self._watch, args=(self._stopping,), daemon=True).start()

    def stop(self) -> None:
        if self._stopping is not None:
            self._stopping.set()
            self._stopping, self.halls = None, []

    def _watch(self, stopping: threading.Event) -> None:
        seen_ms: dict[Sighting, int] = {}
        has_warned = False
        while not stopping.wait(_GLANCE_MS / 1000):
            try:
                self.has_network = bool(lan.own_addresses())
                for sightings in _glances(_ROUND_MS, stopping):
                    now = now_ms()
                    seen_ms |= dict.fromkeys(sightings, now)
                    fresh = [(hall, at_ms) for hall, at_ms in seen_ms.items() if now - at_ms < _REMEMBER_MS]
                    seen_ms = dict(fresh[:_MOST_HALLS])
                    self.halls = _listed(seen_ms)
            except OSError as error:
                if not has_warned:
                    _log.warning("Cannot look for halls (%s), so give this kiosk an address.", error)
                has_warned = True
                stopping.wait(_ROUND_MS / 1000)


def look_around(for_ms: int) -> list[Sighting]:
    """Blocks for that long."""
    return _listed({hall for sightings in _glances(for_ms, threading.Event()) for hall in sightings})


def _listed(halls: Collection[Sighting]) -> list[Sighting]:
    """A hall on this machine is heard at each of its addresses, and loopback is the one that will last."""
    own, here = lan.own_addresses(), {hall.dealer_key for hall in halls if is_loopback(hall.address)}
    return sorted(hall for hall in halls if not (hall.dealer_key in here and split(hall.address)[0] in own))


def _glances(for_ms: int, stopping: threading.Event) -> Iterator[list[Sighting]]:
    """All that has been heard so far, a few times a second, until this machine's addresses change."""
    if not (interfaces := lan.interfaces()):
        yield []
        return
    import zeroconf

    names: list[str] = []

    def note(name: str, **_: object) -> None:
        if name not in names and len(names) < _MOST_HALLS:
            names.append(name)

    with zeroconf.Zeroconf([each.address for each in interfaces]) as mdns:
        # An answer sent to this machine alone might go to another program that shares the port.
        by_multicast = zeroconf.DNSQuestionType.QM
        with zeroconf.ServiceBrowser(mdns, lan.SERVICE, [note], question_type=by_multicast):
            until_ms = now_ms() + for_ms
            while now_ms() < until_ms and not stopping.wait(_GLANCE_MS / 1000):
                if lan.interfaces() != interfaces:
                    return
                heard = []
                for name in list(names):
                    try:
                        service = zeroconf.ServiceInfo(lan.SERVICE, name)
                    except zeroconf.BadTypeInNameException:
                        continue
                    if service.load_from_cache(mdns):
                        hosts = service.parsed_addresses(zeroconf.IPVersion.V4Only)
                        heard += [sighting(service.properties, f"{host}:{service.port}") for host in hosts]
                yield list(filter(None, heard))


def sighting(properties: dict[bytes, bytes | None], address: str) -> Sighting | None:
    """None for an announcement that makes no sense."""
    name = (properties.get(b"name") or b"").decode(errors="replace")
    name = "".join(filter(is_showable, name)).strip()[:_NAME_LETTERS]
    try:
        key = bytes.fromhex((properties.get(b"key") or b"").decode())
    except ValueError:
        return None
    return Sighting(name, address, key) if name and len(key) == 32 and read_address(address) else None
