"""Kiosks at the real dealer's tables."""

from collections import defaultdict

from msgspec import Struct
from msgspec.msgpack import Decoder

from tests.bench.rig.crowd import SEATS
from tests.bench.rig.kiosks import admit, as_guest

_BET_TENTHS = 100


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
    soft: bool = False


class _Spot(Struct):
    place: int
    hands: list[_Hand]
    awaits_insurance: bool = False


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
    """Kiosks that bet in turn and play their hands. Any refusal ends the run."""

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
