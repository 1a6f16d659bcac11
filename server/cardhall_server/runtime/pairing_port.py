"""The port where strangers ask to pair. Nothing that they send can cost the dealer more than a little.

Kiosks connect with a ZeroMQ DEALER socket. A ROUTER here would hold a message of endless frames, and take
connections until no descriptor was left, so this speaks the little of ZMTP 3.0 (RFC 23) that pairing needs.
"""

import socket
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import zmq

from cardhall_shared import limits

_SIGNATURE, _VERSION, _MECHANISM = b"\xff" + bytes(8) + b"\x7f", b"\x03\x00", b"NULL"
_GREETING = (_SIGNATURE + _VERSION + _MECHANISM).ljust(64, b"\0")
_READY = b"\x05READY\x0bSocket-Type\0\0\0\x06ROUTER"
_LONG, _COMMAND = 2, 4  # a frame's flags; any other means that more frames follow

_ACCEPTS_PER_TURN = _READS_PER_TURN = 16
_READ_BYTES = 2048
_SILENT_MS = 30_000
# A kiosk sends a few messages a second.
_SLICE_MS, _BURST = 20, 20

Reply = Callable[[bytes, str], bytes | None]


@dataclass
class _Caller:
    line: socket.socket
    address: str
    heard_ms: int
    used_until_ms: int = 0
    has_greeted: bool = False
    unread: bytearray = field(default_factory=bytearray)

    def messages(self, now_ms: int) -> Iterator[bytes]:
        """Raises `OSError` for a caller who has gone, or should."""
        if not (chunk := self.line.recv(_READ_BYTES)):
            raise ConnectionResetError
        self.heard_ms, unread = now_ms, self.unread
        self._charge(now_ms)
        unread += chunk
        if not self.has_greeted:
            if unread[0] != _SIGNATURE[0]:
                raise ConnectionAbortedError
            if len(unread) < len(_GREETING):
                return
            del unread[: len(_GREETING)]
            self.has_greeted = True
        while unread and len(unread) >= (head := 9 if unread[0] & _LONG else 2):
            flags, size = unread[0], int.from_bytes(unread[1:head])
            if flags & ~(_LONG | _COMMAND) or size > limits.MESSAGE_BYTES:
                raise ConnectionAbortedError
            if len(unread) < head + size:
                return
            self._charge(now_ms)
            body = bytes(unread[head : head + size])
            del unread[: head + size]
            if not flags & _COMMAND:
                yield body

    def send(self, data: bytes) -> None:
        if self.line.send(data) < len(data):
            raise ConnectionAbortedError  # it is not reading

    def _charge(self, now_ms: int) -> None:
        self.used_until_ms = max(self.used_until_ms, now_ms) + _SLICE_MS
        if self.used_until_ms > now_ms + _BURST * _SLICE_MS:
            raise ConnectionAbortedError


class PairingPort:
    def __init__(self, host: str, port: int, poller: zmq.Poller) -> None:
        self._listener = socket.create_server((host, port), backlog=limits.PAIRING_CONNECTIONS)
        self._listener.setblocking(False)
        self._poller = poller
        self._callers: dict[object, _Caller] = {}  # by descriptor, the longest silent first
        poller.register(self._listener.fileno(), zmq.POLLIN)

    def close(self) -> None:
        for caller in list(self._callers.values()):
            self._hang_up(caller)
        self._listener.close()

    def serve(self, now_ms: int, ready: list[object], reply: Reply) -> None:
        """`reply` is given a message and its sender's address."""
        if self._callers:
            is_ready = set(ready).__contains__
            for descriptor in list(filter(is_ready, self._callers))[:_READS_PER_TURN]:
                self._callers[descriptor] = caller = self._callers.pop(descriptor)
                self._answer(now_ms, caller, reply)
            for caller in [each for each in self._callers.values() if now_ms - each.heard_ms > _SILENT_MS]:
                self._hang_up(caller)
        if self._listener.fileno() in ready:
            for _ in range(_ACCEPTS_PER_TURN):
                try:
                    line, (address, _) = self._listener.accept()
                except OSError:
                    return
                self._greet(_Caller(line, address, now_ms))

    def _answer(self, now_ms: int, caller: _Caller, reply: Reply) -> None:
        try:
            for message in caller.messages(now_ms):
                if answer := reply(message, caller.address):
                    caller.send(_frame(0, answer))
        except OSError:
            self._hang_up(caller)

    def _greet(self, caller: _Caller) -> None:
        if not self._make_room(caller.address):
            caller.line.close()
            return
        self._callers[caller.line.fileno()] = caller
        self._poller.register(caller.line.fileno(), zmq.POLLIN)
        try:
            caller.line.setblocking(False)
            for buffer in socket.SO_RCVBUF, socket.SO_SNDBUF:
                caller.line.setsockopt(socket.SOL_SOCKET, buffer, 4 * _READ_BYTES)
            caller.send(_GREETING + _frame(_COMMAND, _READY))
        except OSError:
            self._hang_up(caller)

    def _make_room(self, address: str) -> bool:
        """At the cost of whichever address holds the most, so that none can keep another out."""
        if len(self._callers) < limits.PAIRING_CONNECTIONS:
            return True
        held = Counter(each.address for each in self._callers.values())
        greediest, most = held.most_common(1)[0]
        if held[address] < most:
            self._hang_up(next(each for each in self._callers.values() if each.address == greediest))
        return held[address] < most

    def _hang_up(self, caller: _Caller) -> None:
        del self._callers[caller.line.fileno()]
        self._poller.unregister(caller.line.fileno())
        caller.line.close()


def _frame(flags: int, body: bytes) -> bytes:
    """Every answer fits a short one."""
    return bytes([flags, len(body)]) + body
