"""Slow work, done in a thread so that the loop never waits for it."""

import queue
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cardhall_server.pins import HashPin, PinHashed


class Errands:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="errands")
        self._done: queue.SimpleQueue[PinHashed] = queue.SimpleQueue()
        # The loop polls `bell`. A socket, because that is all that can be polled on every system.
        self.bell, self._bell_pull = socket.socketpair()
        self.bell.setblocking(False)

    def start(self, errand: HashPin) -> None:
        self._worker.submit(self._run, errand)

    def take_done(self) -> list[PinHashed]:
        with suppress(BlockingIOError):
            self.bell.recv(4096)
        return [self._done.get() for _ in range(self._done.qsize())]

    def ring(self) -> None:
        with suppress(OSError):
            self._bell_pull.send(b"!")

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.bell.close()
        self._bell_pull.close()

    def _run(self, errand: HashPin) -> None:
        self._done.put(errand.run())
        self.ring()
