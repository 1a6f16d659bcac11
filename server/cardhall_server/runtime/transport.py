"""The dealer's sockets: one CURVE ROUTER for every client, its ZAP handler, and the port for pairing."""

import errno
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import cast

import zmq

from cardhall_server.hall.broadcast import Outgoing
from cardhall_server.hall.hall import Received
from cardhall_server.runtime.pairing_port import PairingPort
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.folder import KeyPair
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.messages import Rejected
from cardhall_shared.protocol.pairing import pairing_port

# Somewhat over the hall's own limit, so that a slightly long message gets a reason and not a dropped line.
_LARGEST_FRAME_BYTES = 4 * limits.MESSAGE_BYTES
_FREE_PORT_TRIES = 50
_IN_USE = zmq.EADDRINUSE, errno.EADDRINUSE  # they differ on Windows

# Plain numbers, as combining pyzmq's enums costs more than the calls that they go to.
_EVENTS, _POLLIN, _RCVMORE = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.RCVMORE)
_NOBLOCK, _NOBLOCK_AND_MORE = int(zmq.NOBLOCK), int(zmq.NOBLOCK | zmq.SNDMORE)

_TOO_FAST = wire.encode(Rejected("Too many messages: slow down."))
_ONE_FRAME = wire.encode(Rejected("A message is one frame."))
_NO_ROUTING_ID = wire.encode(Rejected("Leave the socket's routing id unset.", final=True))


class Transport:
    def __init__(self, keys: KeyPair, host: str, port: int, admits: Callable[[bytes], bool]) -> None:
        self._admits = admits
        self._routes: dict[bytes, bytes] = {}
        self._allowance_ms: dict[bytes, float] = {}
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._context.setsockopt(zmq.LINGER, 0)
        self._zap = self._context.socket(zmq.REP)
        self._zap.bind("inproc://zeromq.zap.01")
        self.poller = zmq.Poller()
        try:
            self.port = self._listen(keys, host, port)
        except UserError:
            self._context.destroy(linger=0)
            raise
        for socket in (self._zap, self._clients):
            self.poller.register(socket, zmq.POLLIN)

    def close(self) -> None:
        self.pairing.close()
        self._context.destroy(linger=0)

    def answer_handshakes(self, ready: list[object]) -> None:
        """Without this, CURVE would admit any key."""
        if self._zap not in ready:
            return
        for _ in range(limits.BATCH_MESSAGES):
            if not _has_a_message(self._zap):
                return
            version, request_id, _, _, _, mechanism, *credentials = self._zap.recv_multipart()
            key = credentials[0] if mechanism == b"CURVE" else b""
            status, user_id = (b"200", key.hex().encode()) if key and self._admits(key) else (b"400", b"")
            self._zap.send_multipart([version, request_id, status, b"", user_id, b""])

    def receive(self, now_ms: int) -> list[Received]:
        received, clients = [], self._clients
        for route, frame, is_alone in _waiting(clients):
            # A peer can choose its routing id. Only the key that ZAP vouched for says who it is.
            key = bytes.fromhex(str(frame.get("User-Id")))
            if not is_alone:
                self._allowance_ms[key] = now_ms + limits.OFFENDER_IGNORED_MS
                _send_or_drop(clients, route, _ONE_FRAME)
            elif not _is_our_own(route):
                _send_or_drop(clients, route, _NO_ROUTING_ID)
            elif self._is_too_fast(key, now_ms):
                _send_or_drop(clients, route, _TOO_FAST)
            else:
                self._routes[key] = route
                received.append(Received(key, frame.bytes))
        return received

    def send(self, outgoing: list[Outgoing]) -> None:
        for key, frame in outgoing:
            if route := self._routes.get(key):
                _send_or_drop(self._clients, route, frame)

    def forget_strangers(self) -> None:
        """Phones come and go, and nothing else would drop what is kept for each key."""
        for key in [key for key in {*self._routes, *self._allowance_ms} if not self._admits(key)]:
            self._routes.pop(key, None)
            self._allowance_ms.pop(key, None)

    def _is_too_fast(self, key: bytes, now_ms: int) -> bool:
        """Each message uses up a slice of time, and a peer may run only so far ahead of the clock."""
        slice_ms = 1000 / limits.MESSAGES_PER_SECOND
        used_until_ms = max(self._allowance_ms.get(key, 0), now_ms) + slice_ms
        if used_until_ms > now_ms + limits.MESSAGE_BURST * slice_ms:
            return True
        self._allowance_ms[key] = used_until_ms
        return False

    def _listen(self, keys: KeyPair, host: str, port: int) -> int:
        for _ in range(_FREE_PORT_TRIES if port == 0 else 1):
            self._clients = self._router()
            self._clients.curve_server = True
            self._clients.curve_secretkey = keys.secret
            self._clients.zap_domain = b"cardhall"
            # Some builds of libzmq lack this option. With our handler bound first, it is only a backstop.
            with suppress(zmq.ZMQError):
                self._clients.setsockopt(zmq.ZAP_ENFORCE_DOMAIN, 1)
            trying = port
            try:
                self._clients.bind(f"tcp://{host}:{port or '*'}")
                bound = int(self._clients.getsockopt_string(zmq.LAST_ENDPOINT).rpartition(":")[2])
                trying = pairing_port(bound)
                self.pairing = PairingPort(host, trying, self.poller)
                return bound
            except (zmq.ZMQError, OSError) as error:
                cause = "is in use" if error.errno in _IN_USE else f"cannot be used ({error.strerror})"
                self._clients.close()
        raise UserError(
            f"Port {trying} {cause}: choose another with --port (the dealer also needs the next one up)."
        )

    def _router(self) -> zmq.Socket[bytes]:
        socket = self._context.socket(zmq.ROUTER)
        socket.router_mandatory = True
        socket.maxmsgsize = _LARGEST_FRAME_BYTES
        socket.sndhwm, socket.rcvhwm = limits.QUEUED_MESSAGES_PER_PEER, limits.UNREAD_MESSAGES_PER_PEER
        socket.backlog = limits.SIGN_INS
        # Nothing else would ever close the connection of a kiosk that lost its power.
        socket.tcp_keepalive, socket.tcp_keepalive_idle = 1, 60
        return socket


def _is_our_own(route: bytes) -> bool:
    """The ids that ZeroMQ makes up are known to no peer. Another could take over a chosen one."""
    return len(route) == 5 and route[0] == 0


def _has_a_message(socket: zmq.Socket[bytes]) -> bool:
    return bool(cast("int", socket.get(_EVENTS)) & _POLLIN)


def _waiting(router: zmq.Socket[bytes]) -> Iterator[tuple[bytes, zmq.Frame, bool]]:
    """A batch of messages: the route of each, its first frame, and whether that was its only one."""
    for _ in range(limits.BATCH_MESSAGES):
        if not _has_a_message(router):
            return
        route, frame = router.recv(), router.recv(copy=False)
        while frame.more and router.get(_RCVMORE):
            router.recv()
        yield route, frame, not frame.more


def _send_or_drop(socket: zmq.Socket[bytes], route: bytes, frame: bytes) -> None:
    """A peer that is gone or not reading holds nobody up. Its next ping shows what it missed."""
    try:
        socket.send(route, _NOBLOCK_AND_MORE)
        socket.send(frame, _NOBLOCK)
    except zmq.ZMQError as error:
        if error.errno not in (zmq.EAGAIN, zmq.EHOSTUNREACH):
            raise
