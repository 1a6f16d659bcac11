"""Tells the LAN that this hall is here, by mDNS. Its own thread keeps it off the dealer's loop."""

import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

import zeroconf

from cardhall_shared import lan

_log = logging.getLogger(__name__)

_LOOK_EVERY_S = 2
_NAME_BYTES = 200  # a TXT entry holds 255


class MdnsAdvert:
    """Each network hears only the address that the dealer has on it."""

    def __init__(self, hall_name: Callable[[], str], dealer_key: bytes, port: int) -> None:
        self._hall_name = hall_name
        self._dealer_key = dealer_key
        self._port = port
        self._voices: dict[tuple[lan.Interface, str], zeroconf.Zeroconf] = {}
        self._warnings: set[str] = set()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="mdns", daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._thread.join(timeout=_LOOK_EVERY_S)

    def _run(self) -> None:
        while not self._stopping.is_set():
            warnings = set(self._follow_the_network())
            for warning in sorted(warnings - self._warnings):
                _log.warning(warning)
            self._warnings = warnings
            self._stopping.wait(_LOOK_EVERY_S)
        for voice in self._voices.values():
            _silence(voice)

    def _follow_the_network(self) -> list[str]:
        """Returns what is amiss. It is all tried again next time."""
        try:
            wanted = {(interface, self._hall_name()) for interface in lan.interfaces()}
        except OSError as error:
            return [f"Cannot announce the hall, as this machine's addresses cannot be listed ({error})."]
        for gone in self._voices.keys() - wanted:
            _silence(self._voices.pop(gone))
        is_alone = all(interface.is_loopback for interface, _ in wanted)
        warnings = ["This machine is on no network. The hall is announced once it is."] if is_alone else []
        for interface, name in wanted - self._voices.keys():
            where = f"{interface.address}:{self._port}"
            try:
                self._voices[interface, name] = self._announce(interface.address, name)
            except (OSError, zeroconf.Error) as error:
                warnings.append(f"Cannot announce the hall ({error!r}), so type {where} at each kiosk.")
            else:
                if not interface.is_loopback:
                    _log.info("Announcing the hall at %s.", where)
        return warnings

    def _announce(self, host: str, name: str) -> zeroconf.Zeroconf:
        # Random, so that it clashes with no other hall and with nothing cached from before a move.
        label = f"cardhall-{secrets.token_hex(6)}"
        service = zeroconf.ServiceInfo(
            lan.SERVICE,
            f"{label}.{lan.SERVICE}",
            port=self._port,
            properties={"name": name.encode()[:_NAME_BYTES], "key": self._dealer_key.hex()},
            server=f"{label}.local.",
            parsed_addresses=[host],
        )
        voice = zeroconf.Zeroconf([host])
        try:
            voice.register_service(service, cooperating_responders=True)
        except BaseException:
            _silence(voice)
            raise
        return voice


def _silence(voice: zeroconf.Zeroconf) -> None:
    with suppress(OSError, zeroconf.Error):
        voice.close()
