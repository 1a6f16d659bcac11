"""Lean kiosks for the real dealer. They speak the whole protocol, but read only what they act on."""

from itertools import count
from time import perf_counter

import msgspec
from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, encode

from cardhall_shared.folder import Enrolment, Folder
from cardhall_shared.protocol.messages import PROTOCOL_VERSION
from tests.bench.rig.crowd import Line, key_pair
from tests.bench.rig.reactor import Stalled

# Enough chips and time that nobody runs out of either. The clocks still run.
SETTINGS = """
starting_chips = 1000000
tables = [{ name = "Main Floor" }]
blackjack = { betting_seconds = 3600, decision_seconds = 3600, insurance_seconds = 3600 }
"""

_ARRIVING_AT_ONCE = 28
_numbers = count(1)


class _Answer(Struct):
    number: int
    refusal: str | None = None


class _Message(Struct):
    type: str
    epoch: int = 0
    serial: tuple[int, int] = (0, 0)
    answer: _Answer | None = None
    view: Raw = Raw()
    own: Raw = Raw()
    reason: str = ""


_decode = Decoder(_Message).decode


class Kiosk(Line):
    """`arrived` is called once it has its first view."""

    def __init__(self, crowd, data, arrived, role="kiosk"):
        folder, keys, self.number = Folder(data), key_pair(), next(_numbers)
        folder.enrol(keys[0], Enrolment(f"bench-{self.number}", role))
        address = folder.address()
        super().__init__(crowd, address.port, address.dealer_key, keys)
        self.update = _Message("Update")
        self.refusal = None
        self._epoch = self._requests = 0
        self._then, self._may_be_refused = arrived, False
        self._in_flight = encode({"type": "Hello", "protocol": PROTOCOL_VERSION, "process": 1, "epoch": 0})
        self.send(self._in_flight)

    @property
    def view(self):
        return msgspec.msgpack.decode(self.update.view)

    @property
    def own(self):
        return msgspec.msgpack.decode(self.update.own) if self.update.own else None

    def ask(self, action, then, may_be_refused=False):
        self._requests += 1
        self._then, self._may_be_refused = then, may_be_refused
        request = {"type": "Request", "epoch": self._epoch, "number": self._requests, "action": action}
        self._in_flight = encode(request)
        self.send(self._in_flight)

    def break_silence(self):
        self.traffic.pings += not self._in_flight
        self.send(
            self._in_flight or encode({"type": "Ping", "epoch": self._epoch, "seen": self.update.serial})
        )

    def take(self, frame):
        message = _decode(frame)
        if message.type == "Update":
            self.traffic.views += 1
            self.traffic.view_bytes += len(frame)
            self.update, self._epoch, answer = message, message.epoch, message.answer
            if self._in_flight and (answer.number if answer else 0) == self._requests:
                self.refusal = answer and answer.refusal
                if self.refusal and not self._may_be_refused:
                    raise Stalled(f"{msgspec.msgpack.decode(self._in_flight)} was refused: {self.refusal}")
                self._in_flight = None
                self._then()
        elif message.type not in ("Pong", "Welcome"):
            raise Stalled(f"The dealer said {message.type}. {message.reason}")


def follow(kiosk, script, done):
    """Asks for each action that a generator yields, in turn."""
    if (action := next(script, None)) is None:
        done()
    else:
        kiosk.ask(action, lambda: follow(kiosk, script, done))


def admit(crowd, data, how_many, script=lambda kiosk: iter(()), role="kiosk"):
    """Kiosks connect a few at a time, and each follows `script(kiosk)`."""
    kiosks, settled = [], []

    def admit_one():
        if len(kiosks) < how_many:
            kiosk = Kiosk(crowd, data, lambda: follow(kiosk, script(kiosk), settle), role)
            kiosks.append(kiosk)

    def settle():
        settled.append(True)
        admit_one()

    for _ in range(_ARRIVING_AT_ONCE):
        admit_one()
    crowd.reactor.run_until(lambda: len(settled) == how_many, f"{how_many} kiosks to arrive", 300)
    return kiosks


def as_guest(kiosk):
    yield {"type": "PlayAsGuest"}


def ask_each(crowd, kiosks, action):
    """One after another. Returns the seconds that each waited for its answer."""
    waits = []
    for number, kiosk in enumerate(kiosks):
        began = perf_counter()
        kiosk.ask(action, lambda began=began: waits.append(perf_counter() - began))
        crowd.reactor.run_until(lambda number=number: len(waits) > number, f"an answer to {action['type']}")
    return waits
