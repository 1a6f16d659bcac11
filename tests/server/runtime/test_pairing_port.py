"""The pairing port alone, on loopback, against real ZeroMQ sockets and plain ones."""

import socket
from contextlib import ExitStack, closing, suppress

import pytest
import zmq

from cardhall_server.runtime.pairing_port import PairingPort
from cardhall_shared import limits
from tests.support.processes import wait_for

GREETING = (b"\xff" + bytes(8) + b"\x7f\x03\x00NULL").ljust(64, b"\0")


class Rig:
    """The port echoes each message, with its sender's address."""

    def __init__(self, cleanup):
        self.cleanup, self.poller, self.now_ms = cleanup, zmq.Poller(), 0
        self.port = cleanup.enter_context(closing(PairingPort("127.0.0.1", 0, self.poller)))
        self.address = self.port._listener.getsockname()
        self.heard = []

    def turn(self):
        self.port.serve(self.now_ms, [each for each, _ in self.poller.poll(1)], self._echo)

    def until(self, condition):
        wait_for(lambda: self.turn() or condition(), "the port")

    def plain(self, source="127.0.0.1"):
        line = self.cleanup.enter_context(socket.create_connection(self.address, 5, (source, 0)))
        line.setblocking(False)
        self.turn()
        return line

    def kiosk_is_answered(self):
        with zmq.Context() as context, context.socket(zmq.DEALER) as kiosk:
            kiosk.linger = 0
            kiosk.connect("tcp://{}:{}".format(*self.address))
            kiosk.send(b"x" * 300)
            self.until(lambda: kiosk.poll(0))
            return kiosk.recv() == b"300 from 127.0.0.1"

    def _echo(self, message, address):
        self.heard.append(message)
        return f"{len(message)} from {address}".encode()


@pytest.fixture
def rig():
    with ExitStack() as cleanup:
        yield Rig(cleanup)


def is_cut_off(line):
    with suppress(ConnectionError):
        try:
            while line.recv(4096):
                pass
        except BlockingIOError:
            return False
    return True


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(GREETING + b"\x01\x01x" * 50, id="a message of endless frames"),
        pytest.param(GREETING + b"\x02" + (2**40).to_bytes(8), id="a huge frame"),
        pytest.param(GREETING + b"\x00\x01x" * 500, id="too many messages"),
        pytest.param(b"GET / HTTP/1.1\r\n", id="another protocol"),
    ],
)
def test_a_caller_who_is_no_kiosk_is_cut_off_and_kiosks_are_still_answered(rig, sent):
    (line := rig.plain()).sendall(sent)
    rig.until(lambda: is_cut_off(line))
    assert len(rig.heard) < 20 and rig.kiosk_is_answered()


def test_a_message_may_come_in_pieces(rig):
    line = rig.plain()
    for byte in GREETING + b"\x02" + (2).to_bytes(8) + b"hi":
        line.sendall(bytes([byte]))
        rig.now_ms += 50
        rig.turn()
    rig.until(lambda: rig.heard == [b"hi"])


def test_one_address_cannot_take_every_connection_and_the_silent_are_dropped(rig, monkeypatch):
    monkeypatch.setattr(limits, "PAIRING_CONNECTIONS", 8)
    lines = [rig.plain("127.0.0.2") for _ in range(20)]
    rig.until(lambda: sum(map(is_cut_off, lines)) == 12)
    assert rig.kiosk_is_answered()
    rig.now_ms += 31_000
    rig.until(lambda: all(map(is_cut_off, lines)))
