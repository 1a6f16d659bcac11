"""Many clients in one process, and the ZeroMQ line that the dealer's and the floor's clients share."""

import random
from contextlib import ExitStack
from time import perf_counter

import zmq
from zmq.backend import Socket as BareSocket
from zmq.utils import z85

from cardhall_client.link.link import REPEAT_MS
from cardhall_shared.machine import allow_many_sockets
from tests.bench.rig.pace import Traffic
from tests.bench.rig.reactor import Reactor

SEATS = 7

_EVENTS, _READABLE, _NOBLOCK = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.NOBLOCK)
_QUIET_S = REPEAT_MS / 1000


class Crowd(ExitStack):
    def __init__(self):
        super().__init__()
        allow_many_sockets()
        self.traffic = Traffic()
        self.reactor = Reactor()
        self.callback(self.reactor.close)
        self.context = zmq.Context()
        self.context.set(zmq.MAX_SOCKETS, 4096)
        self.callback(self.context.destroy, linger=0)


def key_pair():
    public, secret = zmq.curve_keypair()
    return z85.decode(public), z85.decode(secret)


class Line:
    """A CURVE DEALER socket, set up as a kiosk's is. A subclass has `take(frame)` and `break_silence()`."""

    def __init__(self, crowd, port, server_key, keys):
        self.reactor, self.traffic = crowd.reactor, crowd.traffic
        self._socket = socket = crowd.context.socket(zmq.DEALER)
        socket.linger, socket.immediate, socket.reconnect_ivl_max = 0, True, 1000
        socket.curve_serverkey = server_key
        socket.curve_publickey, socket.curve_secretkey = keys
        socket.connect(f"tcp://127.0.0.1:{port}")
        self._unsent = None
        self._speak_at = perf_counter() + _QUIET_S
        self._is_new = True
        self.reactor.watch(socket.fd, self._read)
        self.reactor.at(self._speak_at, self._check_silence)

    def send(self, frame):
        self._speak_at = perf_counter() + _QUIET_S
        try:
            BareSocket.send(self._socket, frame, _NOBLOCK)
            self._unsent = None
        except zmq.Again:
            self._unsent = frame
        # Sending may use up the signal that something has arrived, or that the line is now up.
        if (events := BareSocket.get(self._socket, _EVENTS)) & _READABLE or (events and self._unsent):
            self.reactor.at(0, self._read)

    def _read(self):
        socket = self._socket
        while (events := BareSocket.get(socket, _EVENTS)) & _READABLE:
            self.take(BareSocket.recv(socket))
        if self._unsent and events:
            self.send(self._unsent)

    def _check_silence(self):
        if (now := perf_counter()) >= self._speak_at:
            self._speak_at = now + _QUIET_S
            self.break_silence()
            if self._is_new:
                # Kiosks are not switched on together, so their pings are not in step.
                self._is_new, self._speak_at = False, now + _QUIET_S * random.random()
        self.reactor.at(self._speak_at, self._check_silence)
