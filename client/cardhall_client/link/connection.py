"""A link joined to a real socket and the real clock. No call blocks unless it is given a time to wait."""

import secrets
import time
from collections.abc import Callable

import zmq

from cardhall_client.link.link import REPEAT_MS, Link, Notice
from cardhall_client.link.routes import Route, Target, open_socket
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Ability, Update, Venue
from cardhall_shared.protocol.pairing import REVOKED
from cardhall_shared.protocol.staff import Token

_FIRST_REBUILD_MS = 3000
_LAST_REBUILD_MS = 12_000


class Connection:
    """Call `poll` many times a second. It returns each new `Update`, and an `Answered` for each request."""

    def __init__(self, route: Route, keys: KeyPair, on_close: Callable[[], None] | None = None) -> None:
        self.socket: zmq.Socket[bytes] | None = None
        self.route = route
        self.target: Target | None = None  # of the socket
        self._keys = keys
        self._on_close = on_close
        self._link = Link(process=secrets.randbits(52))
        self._unsent: bytes | None = None
        self._patience_ms = _FIRST_REBUILD_MS
        self._rebuild_ms = 0

    @property
    def update(self) -> Update | None:
        """The newest update. It stays while the link is down."""
        return self._link.update

    @property
    def venue(self) -> Venue | None:
        return self._link.venue

    @property
    def online(self) -> bool:
        return self._link.online(now_ms())

    @property
    def busy(self) -> bool:
        """Whether any request is still unanswered."""
        return self._link.busy

    @property
    def clock_left_ms(self) -> int | None:
        """The newest update's clock, counted down to this moment."""
        return self._link.clock_left_ms(now_ms())

    @property
    def trouble(self) -> str | None:
        """A sentence to show, if the dealer has turned this client away."""
        return self._link.trouble

    @property
    def unreadable(self) -> wire.UpdateHeading | None:
        """Set while the dealer shows something that this release cannot read. Requests still work."""
        return self._link.unreadable

    def declare(self, ability: Ability) -> None:
        """Before the first `poll`: what the program can do, besides what the link does by itself."""
        self._link.abilities += (ability,)

    def send(self, action: Action, token: Token | None = None) -> bool:
        """Requests are answered in order. False means that this one was not taken, as the link is down."""
        now = now_ms()
        taken = self._link.request(now, action, token)
        self._speak(now)
        return taken

    def poll(self, wait_ms: int = 0) -> list[Notice]:
        if wait_ms:
            self._wait(min(wait_ms, 20 if self._unsent else REPEAT_MS // 4))
        now = now_ms()
        notices = self._listen(now)
        self._follow_route(now)
        if now >= self._rebuild_ms:
            self._rebuild(now)
        self._speak(now)
        return notices

    def listen(self) -> list[Notice]:
        """Like `poll`, but it says nothing, so the dealer soon takes this client for away."""
        return self._listen(now_ms())

    def close(self) -> None:
        self._close_socket()
        self.route.close()
        if self._on_close:
            self._on_close()

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _wait(self, wait_ms: int) -> None:
        if self.socket is None:
            time.sleep(min(wait_ms, 20) / 1000)
        else:
            self.socket.poll(wait_ms)

    def _listen(self, now: int) -> list[Notice]:
        notices: list[Notice] = []
        while self.socket is not None:
            try:
                frame = self.socket.recv(zmq.NOBLOCK)
            except zmq.Again:
                break
            notices += self._link.read(now, frame)
            self._patience_ms = _FIRST_REBUILD_MS
            self._rebuild_ms = now + self._patience_ms
        return notices

    def _speak(self, now: int) -> None:
        if message := self._link.due(now):
            self._unsent = wire.encode(message)
        if self._unsent and self.socket is not None:
            try:
                self.socket.send(self._unsent, zmq.NOBLOCK)
                self._unsent = None
            except zmq.Again:
                pass  # not connected yet

    def _follow_route(self, now: int) -> None:
        if self._link.trouble == REVOKED:
            self.route.revoked()
        change = self.route.tend(now, self._link.venue if self._link.online(now) else None)
        if change:
            self._close_socket()
            self._patience_ms, self._rebuild_ms = _FIRST_REBUILD_MS, 0
        if change == "hall":
            # Nothing that was meant for one hall may reach another.
            self._link, self._unsent = Link(secrets.randbits(52), self._link.abilities), None

    def _rebuild(self, now: int) -> None:
        """After a denial or a cut cable a socket may never reconnect by itself, so silence gets a new one."""
        if (target := self.route.find(now)) is None:
            return
        self._close_socket()
        self.socket, self.target = open_socket(), target
        self.socket.curve_serverkey = target.dealer_key
        self.socket.curve_publickey = self._keys.public
        self.socket.curve_secretkey = self._keys.secret
        self.socket.connect(target.endpoint)
        self._rebuild_ms = now + self._patience_ms
        self._patience_ms = min(2 * self._patience_ms, _LAST_REBUILD_MS)

    def _close_socket(self) -> None:
        if self.socket is not None:
            self.socket.close()
            self.socket = None
