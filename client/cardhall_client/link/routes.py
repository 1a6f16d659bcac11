"""Where the dealer is and what its key is."""

from typing import Literal

import zmq
from msgspec import Struct

from cardhall_shared.folder import Folder
from cardhall_shared.protocol.messages import Venue

Change = Literal["address", "hall"]


class Target(Struct, frozen=True):
    endpoint: str
    dealer_key: bytes


class Route:
    """No method blocks."""

    def find(self, now_ms: int) -> Target | None:
        """Where to connect next. None means: ask again soon."""
        raise NotImplementedError

    def tend(self, now_ms: int, answering: Venue | None) -> Change | None:
        """Called at every poll, with the venue if the link is up. After a change, `find` is asked at once."""
        return None

    def revoked(self) -> None:
        """The dealer itself has said so."""

    def close(self) -> None: ...


class LocalRoute(Route):
    """To the dealer on this machine, whose folder says where it is."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def find(self, now_ms: int) -> Target | None:
        # Read afresh each time, because a dealer may come back on another port.
        address = self._folder.address()
        return Target(f"tcp://127.0.0.1:{address.port}", address.dealer_key) if address else None


def open_socket() -> zmq.Socket[bytes]:
    socket: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.DEALER)
    socket.linger = 0
    # Without this, moves made while the dealer is away would be queued and delivered late.
    socket.immediate = True
    socket.reconnect_ivl_max = 1000
    return socket
