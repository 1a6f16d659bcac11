"""Lean kiosks for the real dealer. They speak the whole protocol, but read only what they act on."""

from collections import defaultdict
from itertools import count

import msgspec
from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, encode

from cardhall_shared.folder import Enrolment, Folder
from cardhall_shared.protocol.messages import PROTOCOL_VERSION
from tests.bench.rig.crowd import SEATS, Line, key_pair
from tests.bench.rig.reactor import Stalled

# Enough chips and time that nobody runs out of either. The clocks still run.
SETTINGS = """
starting_chips = 1000000
tables = [{ name = "Main Floor" }]
blackjack = { betting_seconds = 3600, decision_seconds = 3600, insurance_seconds = 3600 }
"""

_ARRIVING_AT_ONCE = 28
_BET_TENTHS = 100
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


def seat(crowd, data, how_many, sign_in=as_guest):
    """All ask for the first table, and the dealer opens others as each fills."""

    def sit(kiosk):
        table = kiosk.view["tables"][0]["id"]
        yield from sign_in(kiosk)
        yield {"type": "Sit", "table": table}

    by_table = defaultdict(list)
    for kiosk in admit(crowd, data, how_many, sit):
        by_table[kiosk.view["id"]].append(kiosk)
    assert len(by_table) == -(-how_many // SEATS), "The tables were not filled in turn."
    return [Table(kiosks) for kiosks in by_table.values()]


class _Seat(Struct):
    place: int
    bet: int


class _Hand(Struct):
    cards: list[str]
    total: int
    soft: bool


class _Spot(Struct):
    place: int
    hands: list[_Hand]
    awaits_insurance: bool


class _Turn(Struct):
    place: int
    hand: int


class _Felt(Struct):
    id: int
    phase: str
    round: int
    seats: list[_Seat]
    spots: list[_Spot] = []
    turn: _Turn | None = None


class _SeatOwn(Struct):
    decision: int


_decode_felt, _decode_own = Decoder(_Felt).decode, Decoder(_SeatOwn).decode


class Table:
    """Seven kiosks that bet in turn and play their hands. Any refusal ends the run."""

    def __init__(self, kiosks):
        self.kiosks = {kiosk.own["place"]: kiosk for kiosk in kiosks}
        self._last = max(kiosks, key=lambda kiosk: kiosk.update.serial)

    def move(self, acknowledged):
        update = self._last.update
        felt = _decode_felt(update.view)
        if felt.phase == "betting":
            place = next(seat.place for seat in felt.seats if not seat.bet)
            action = {"type": "Bet", "table": felt.id, "round": felt.round, "amount": _BET_TENTHS}
        else:
            place, move = _decide(felt)
            decision = _decode_own(update.own).decision
            action = {"type": "Decide", "table": felt.id, "decision": decision, "move": move}
        self._last = self.kiosks[place]
        self._last.ask(action, acknowledged)


def _decide(felt):
    if felt.phase == "insurance":
        return next(spot.place for spot in felt.spots if spot.awaits_insurance), "decline"
    spot = next(spot for spot in felt.spots if spot.place == felt.turn.place)
    hand = spot.hands[felt.turn.hand]
    if len(spot.hands) == 1 and len(hand.cards) == 2:
        if hand.cards[0][0] == hand.cards[1][0] == "8":
            return spot.place, "split"
        if hand.total in (10, 11):
            return spot.place, "double"
    return spot.place, "hit" if hand.total < (18 if hand.soft else 15) else "stand"
