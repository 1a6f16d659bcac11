"""Tells systemd that a program is ready, and then that its loop still turns. Elsewhere it does nothing."""

import os
import socket
from contextlib import suppress

from cardhall_shared.machine import now_ms


class Service:
    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        watchdog_us = os.environ.get("WATCHDOG_USEC", "")
        self._every_ms = int(watchdog_us) // 4000 if watchdog_us.isdecimal() else None
        self._due_ms = 0

    def ready(self) -> None:
        self._notify(b"READY=1")

    def alive(self) -> None:
        """Cheap enough to call at every turn of a loop."""
        if self._every_ms is not None and now_ms() >= self._due_ms:
            self._due_ms = now_ms() + self._every_ms
            self._notify(b"WATCHDOG=1")

    def _notify(self, message: bytes) -> None:
        if self._address:
            address = "\0" + self._address[1:] if self._address.startswith("@") else self._address
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message, address)
