"""Where the dealer is and what its key is: read from its folder on this machine, or learnt by pairing."""

import logging
import secrets
from itertools import count
from typing import Literal, Protocol

import zmq
from msgspec import Struct

from cardhall_shared import limits
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import pairing, wire

_log = logging.getLogger(__name__)

_ASK_EVERY_MS = 500
_TRIES_BEFORE_ADVICE = 3


class Target(Struct, frozen=True):
    endpoint: str
    dealer_key: bytes


class Route(Protocol):
    pairing_code: str | None

    def find(self, now_ms: int) -> Target | None:
        """Never blocks. None means: ask again soon."""

    def close(self) -> None: ...


class LocalRoute:
    def __init__(self, folder: Folder) -> None:
        self.pairing_code: str | None = None
        self._folder = folder

    def find(self, now_ms: int) -> Target | None:
        # Read afresh each time, because a dealer may come back on another port.
        address = self._folder.address()
        return Target(f"tcp://127.0.0.1:{address.port}", address.dealer_key) if address else None

    def close(self) -> None:
        pass


class PairedRoute:
    def __init__(
        self, folder: Folder, host: str, port: int, own_key: bytes, role: Literal["kiosk", "wall"]
    ) -> None:
        self.pairing_code: str | None = None
        self._folder = folder
        self._host, self._port = host, port
        self._own_key = own_key
        self._role = role
        self._dealer_key = folder.pinned_dealer(own_key)
        self._socket: zmq.Socket[bytes] | None = None
        self._ask_ms = 0
        self._tries = count()
        self._begin()

    def find(self, now_ms: int) -> Target | None:
        if self._dealer_key is None:
            self._pair(now_ms)
        elif (tries := next(self._tries)) == _TRIES_BEFORE_ADVICE:
            _log.warning(
                "No answer from the dealer after %d tries. If its hall is new since this kiosk paired,"
                " delete %s and pair again.",
                tries,
                self._folder.path / "paired",
            )
        return Target(f"tcp://{self._host}:{self._port}", self._dealer_key) if self._dealer_key else None

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()
            self._socket = None

    def _begin(self) -> None:
        self._nonce = secrets.token_bytes(32)
        self._challenge: pairing.Challenge | None = None
        self.pairing_code = None

    def _pair(self, now_ms: int) -> None:
        if self._socket is None:
            self._socket = open_socket()
            self._socket.maxmsgsize = limits.MESSAGE_BYTES
            self._socket.connect(f"tcp://{self._host}:{pairing.pairing_port(self._port)}")
        try:
            if now_ms >= self._ask_ms:
                self._socket.send(wire.encode(self._question()), zmq.NOBLOCK)
                self._ask_ms = now_ms + _ASK_EVERY_MS
            self._take(pairing.decode_to_kiosk(self._socket.recv(zmq.NOBLOCK)))
        except (zmq.Again, wire.Malformed):
            pass

    def _question(self) -> pairing.Offer | pairing.Reveal:
        if self._challenge is None:
            return pairing.Offer(self._own_key, pairing.commit_to(self._nonce), self._role)
        return pairing.Reveal(self._nonce)

    def _take(self, reply: pairing.Challenge | pairing.Verdict) -> None:
        if reply.commitment != pairing.commit_to(self._nonce):
            return
        match reply, self._challenge:
            # Only the first challenge counts: a later one could be chosen to fit the revealed nonce.
            case pairing.Challenge() as challenge, None:
                self._challenge, self._ask_ms = challenge, 0
            case pairing.Verdict(state="pending"), pairing.Challenge() as challenge:
                self.pairing_code = pairing.short_code(self._own_key, self._nonce, challenge)
            case pairing.Verdict(state="approved"), pairing.Challenge() as challenge:
                self._folder.pin_dealer(self._own_key, challenge.dealer_key)
                self._dealer_key, self.pairing_code = challenge.dealer_key, None
                self.close()
            case pairing.Verdict(state="expired"), _:
                self._begin()


def open_socket() -> zmq.Socket[bytes]:
    socket: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.DEALER)
    socket.linger = 0
    # Without this, moves made while the dealer is away would be queued and delivered late.
    socket.immediate = True
    socket.reconnect_ivl_max = 1000
    return socket
