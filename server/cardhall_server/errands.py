"""Slow work, done in threads so that the loop never waits for it."""

import queue
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from cardhall_server.pins import HashPin, PinHashed
from cardhall_server.prover import Prover
from cardhall_server.stock import DealTried, ProveDeal


class Errands:
    def __init__(self) -> None:
        # A thread each, so that signing in never waits behind the solver.
        self._hashing = ThreadPoolExecutor(max_workers=1, thread_name_prefix="hashing")
        self._proving = ThreadPoolExecutor(max_workers=1, thread_name_prefix="proving")
        self._prover = Prover()
        self._done: queue.SimpleQueue[PinHashed | DealTried] = queue.SimpleQueue()
        # The loop polls `bell`. A socket, because that is all that can be polled on every system.
        self.bell, self._bell_pull = socket.socketpair()
        self.bell.setblocking(False)

    def start(self, errand: HashPin | ProveDeal) -> None:
        if isinstance(errand, HashPin):
            self._hashing.submit(self._run, errand.run)
        else:
            self._proving.submit(self._run, partial(self._prover.run, errand))

    def take_done(self) -> list[PinHashed | DealTried]:
        with suppress(BlockingIOError):
            self.bell.recv(4096)
        return [self._done.get() for _ in range(self._done.qsize())]

    def ring(self) -> None:
        with suppress(OSError):
            self._bell_pull.send(b"!")

    def close(self) -> None:
        self._hashing.shutdown(cancel_futures=True)
        self._proving.shutdown(cancel_futures=True)
        self._prover.close()
        self.bell.close()
        self._bell_pull.close()

    def _run(self, work: Callable[[], PinHashed | DealTried]) -> None:
        self._done.put(work())
        self.ring()
