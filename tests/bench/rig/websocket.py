"""Just enough of a WebSocket client to load a server. A library's would cost more than the server does."""

import socket

from tests.bench.rig.reactor import Stalled

_TEXT, _BINARY, _CLOSE, _PING, _PONG = 1, 2, 8, 9, 10
_FINAL = _MASKED = 0x80
_MASK = b"\x5a\xc3\x3c\xa5"
_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: Y2FyZGhhbGwtYmVuY2htaw==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class WebSocket:
    """A subclass has `take(message)`."""

    def __init__(self, crowd, port, path):
        self.traffic = crowd.traffic
        self._socket = crowd.enter_context(socket.create_connection(("127.0.0.1", port)))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.sendall(_UPGRADE.format(path=path, port=port).encode())
        self._unread, self._upgraded = b"", False
        crowd.reactor.watch(self._socket.fileno(), self._read)

    def send_text(self, message):
        self._send(_TEXT, message)

    def send_binary(self, message):
        self._send(_BINARY, message)

    def _send(self, kind, message):
        size = len(message)
        length = bytes([_MASKED | size]) if size < 126 else bytes([_MASKED | 126]) + size.to_bytes(2)
        masked = int.from_bytes(message) ^ int.from_bytes((_MASK * (size // 4 + 1))[:size])
        self._socket.sendall(bytes([_FINAL | kind]) + length + _MASK + masked.to_bytes(size))

    def _read(self):
        if not (arrived := self._socket.recv(65_536)):
            raise Stalled("The server hung up.")
        data = self._unread + arrived
        if not self._upgraded and b"\r\n\r\n" in data:
            reply, _, data = data.partition(b"\r\n\r\n")
            if not reply.startswith(b"HTTP/1.1 101"):
                raise Stalled(f"The server would not open a WebSocket: {reply!r}")
            self._upgraded = True
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            kind, message, data = data[0] & 0x0F, data[start:end], data[end:]
            if kind == _PING:
                self.traffic.pings += 1
                self._send(_PONG, message)
            elif kind == _CLOSE:
                raise Stalled(f"The server closed a WebSocket: {message!r}")
            else:
                self.take(message)
        self._unread = data
