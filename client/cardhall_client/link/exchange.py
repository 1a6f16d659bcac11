"""The kiosk's side of the pairing exchange. It is in plain text, so nothing that it hears is proof."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Literal

import zmq

from cardhall_client.link.addresses import split
from cardhall_client.link.discovery import Sighting
from cardhall_client.link.routes import open_socket
from cardhall_shared import limits
from cardhall_shared.protocol import pairing, wire

ScreenRole = Literal["kiosk", "wall"]
PairedRole = ScreenRole | Literal["gateway"]
State = Literal["calling", "unanswered", "busy", "pending", "approved", "impostor"]

MOST_EXCHANGES = 6

_ASK_EVERY_MS = 500
_SILENCE_MS = 8000
_TYPING_MS = 2500
# Each new code gives a go-between another guess, so after the first few they come slowly.
_NEW_CODE_EVERY_MS = 10_000
_NEW_CODES_AT_ONCE = 2 * MOST_EXCHANGES


class Exchange:
    """With one hall. If the sighting names a key, no other will do."""

    def __init__(self, hall: Sighting, own_key: bytes, role: PairedRole, now_ms: int, hold_ms: int) -> None:
        self.hall = hall
        self.state: State = "calling"
        self.began_ms = self._heard_ms = now_ms
        self._pending_verdicts = 0
        self._own_key = own_key
        self._role = role
        self._hold_ms = hold_ms
        self._ask_ms = now_ms + hold_ms
        self._nonce = secrets.token_bytes(32)
        self._challenge: pairing.Challenge | None = None
        self._socket = self._connect()

    @property
    def code(self) -> str:
        """Only while it is pending or approved."""
        assert self._challenge is not None
        return pairing.short_code(self._own_key, self._nonce, self._challenge)

    @property
    def dealer_key(self) -> bytes:
        assert self._challenge is not None
        return self._challenge.dealer_key

    @property
    def was_kept_waiting(self) -> bool:
        """Long enough for somebody to have typed the code. A hall that is open to all is quicker."""
        return self._pending_verdicts * _ASK_EVERY_MS >= _TYPING_MS

    def advance(self, now_ms: int, take_turn: Callable[[int], bool]) -> None:
        if self.state == "approved":
            return
        if now_ms - self._heard_ms > _SILENCE_MS + self._hold_ms:
            self.close()
            self._socket, self._heard_ms, self.state = self._connect(), now_ms, "unanswered"
        if not self._socket.poll(0, zmq.POLLOUT):
            self._ask_ms = now_ms + self._hold_ms
        with suppress(zmq.Again, wire.Malformed):
            if now_ms >= self._ask_ms:
                self._socket.send(wire.encode(self._question()), zmq.NOBLOCK)
                self._ask_ms = now_ms + _ASK_EVERY_MS
            reply = pairing.decode_to_kiosk(self._socket.recv(zmq.NOBLOCK))
            if reply.commitment == pairing.commit_to(self._nonce):
                self._heard_ms = now_ms
                self._take(now_ms, reply, take_turn)

    def close(self) -> None:
        self._socket.close()

    def _connect(self) -> zmq.Socket[bytes]:
        host, port = split(self.hall.address)
        socket = open_socket()
        socket.maxmsgsize = limits.MESSAGE_BYTES
        socket.connect(f"tcp://{host}:{pairing.pairing_port(port)}")
        return socket

    def _question(self) -> pairing.Offer | pairing.Reveal:
        if self._challenge is None:
            return pairing.Offer(self._own_key, pairing.commit_to(self._nonce), self._role)
        return pairing.Reveal(self._nonce)

    def _take(
        self, now_ms: int, reply: pairing.Challenge | pairing.Verdict, take_turn: Callable[[int], bool]
    ) -> None:
        match reply, self._challenge:
            case pairing.Challenge(dealer_key=key), None if self.hall.dealer_key not in (None, key):
                self.state = "impostor"
            # Only the first challenge counts: a later one could be chosen to fit the revealed nonce.
            case pairing.Challenge() as challenge, None if take_turn(now_ms):
                self._challenge, self._ask_ms, self.state = challenge, now_ms, "calling"
            case pairing.Verdict(state="busy"), None:
                self.state = "busy"
            case pairing.Verdict(state="pending"), pairing.Challenge():
                self.state = "pending"
                self._pending_verdicts += 1
            case pairing.Verdict(state="approved"), pairing.Challenge():
                self.state = "approved"
            case pairing.Verdict(state="expired"), pairing.Challenge():
                self._nonce, self._challenge, self.state = secrets.token_bytes(32), None, "calling"


class Exchanges:
    """One with each hall that is being asked. A wall, which cannot choose, asks several."""

    def __init__(self, own_key: bytes, role: PairedRole) -> None:
        self._own_key = own_key
        self._role = role
        self._by_hall: dict[Sighting, Exchange] = {}
        self._codes_used_until_ms = 0

    def __iter__(self) -> Iterator[Exchange]:
        return iter(self._by_hall.values())

    def first(self, state: State) -> Exchange | None:
        return next((each for each in self if each.state == state), None)

    def ask(self, now_ms: int, halls: Sequence[Sighting], hold_ms: int = 0) -> None:
        """These and no others. A new one is asked only once it has been within reach for `hold_ms`."""
        wanted = list(dict.fromkeys(halls))[:MOST_EXCHANGES]
        for hall in self._by_hall.keys() - wanted:
            self._by_hall.pop(hall).close()
        for hall in wanted:
            if hall not in self._by_hall:
                self._by_hall[hall] = Exchange(hall, self._own_key, self._role, now_ms, hold_ms)
            self._by_hall[hall].advance(now_ms, self._take_turn)

    def end(self, exchange: Exchange) -> None:
        self._by_hall.pop(exchange.hall).close()

    def close(self) -> None:
        for exchange in list(self):
            self.end(exchange)

    def _take_turn(self, now_ms: int) -> bool:
        used_until_ms = max(self._codes_used_until_ms, now_ms) + _NEW_CODE_EVERY_MS
        if used_until_ms > now_ms + _NEW_CODES_AT_ONCE * _NEW_CODE_EVERY_MS:
            return False
        self._codes_used_until_ms = used_until_ms
        return True
