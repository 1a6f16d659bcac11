"""A `Connection` that asyncio's loop wakes, and whose answers can be awaited."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import zmq

from cardhall_client.link.connection import Connection
from cardhall_client.link.link import Answered
from cardhall_client.web.refusals import NOT_ANSWERING
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.staff import Token

_EVENTS, _POLLIN = int(zmq.EVENTS), int(zmq.POLLIN)
_COMING_UP_S = 2


class LiveLink:
    """Call `tend` a few times a second, for its pings and repeats."""

    def __init__(self, connection: Connection, on_update: Callable[[Update], None]) -> None:
        self.connection = connection
        self.is_speaking = True  # otherwise it only listens, and the dealer soon takes it for away
        self.updated_ms = 0
        self._on_update = on_update
        self._waiting: deque[tuple[Action, asyncio.Future[Answered]]] = deque()
        self._online = asyncio.Event()
        self._socket: zmq.Socket[bytes] | None = None
        self._descriptor: int | None = None

    def tend(self) -> None:
        connection = self.connection
        while True:
            for notice in connection.poll() if self.is_speaking or connection.busy else connection.listen():
                if isinstance(notice, Answered):
                    self._answer(notice)
                else:
                    self.updated_ms = now_ms()
                    self._on_update(notice)
            self._follow_socket()
            # ZeroMQ signals only a change, and a send can swallow the signal.
            if self._socket is None or not cast(int, self._socket.get(_EVENTS)) & _POLLIN:
                break
        if not connection.busy:
            self._give_up_waiting()
        if connection.online:
            self._online.set()
        else:
            self._online.clear()

    async def come_up(self) -> None:
        """Waits a moment, if the link is down."""
        if not self.connection.online:
            self.tend()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._online.wait(), _COMING_UP_S)

    def ask(self, action: Action, token: Token | None = None) -> asyncio.Future[Answered]:
        answer = asyncio.Future[Answered]()
        if self.connection.send(action, token):
            self._waiting.append((action, answer))
            self.tend()
        else:
            answer.set_result(Answered(action, NOT_ANSWERING))
        return answer

    def close(self) -> None:
        self.connection.close()
        self._follow_socket()
        self._give_up_waiting()

    def _answer(self, answered: Answered) -> None:
        if not (answer := self._waiting.popleft()[1]).cancelled():
            answer.set_result(answered)

    def _give_up_waiting(self) -> None:
        while self._waiting:
            self._answer(Answered(self._waiting[0][0], NOT_ANSWERING))

    def _follow_socket(self) -> None:
        if self._socket is self.connection.socket:
            return
        loop = asyncio.get_running_loop()
        if self._descriptor is not None:
            loop.remove_reader(self._descriptor)
        self._socket, self._descriptor = self.connection.socket, None
        if self._socket is not None:
            self._descriptor = cast(int, self._socket.get(zmq.FD))
            loop.add_reader(self._descriptor, self.tend)
