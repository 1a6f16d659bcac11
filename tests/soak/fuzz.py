"""Mangled messages for the dealer and mangled records for `replay`: `./run soak fuzz [HOW_MANY]`."""

import json
import logging
import sys
from collections import Counter
from random import Random
from unittest.mock import Mock, patch

import msgpack
import msgspec

from cardhall_server.hall.hall import Received
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import PinHash
from cardhall_shared.protocol import actions, messages, pairing, wire
from cardhall_shared.records.checking import parse_record
from cardhall_shared.records.replay import replay
from cardhall_shared.typed_input import BadValue
from tests.simulation.people import Person
from tests.simulation.world import SETTINGS, Faults, Watcher, World
from tests.support.decks import seed
from tests.support.hall import Hall, exported

ODDITIES = [
    *(None, True, False, 0, -1, 1, 7, 2**31, 2**53, 2**63, -(2**63), 2**64 - 1, 0.5, 1e308, float("nan")),
    *(
        "",
        " ",
        "a" * 300,
        "\0",
        "\x1b[2J",
        "'; DROP TABLE players; --",
        "猫",
        "AS",
        "draw",
        "t1>t2:99999999",
        "split",
    ),
    *([], {}, [[[]]], [1] * 20, {"type": "SignOut"}, {"type": None}),
]


def mangle_value(value, random):
    """Changes one thing, somewhere inside."""
    if not isinstance(value, dict | list | tuple) or not value or random.random() < 0.05:
        return random.choice(ODDITIES)
    value = dict(value) if isinstance(value, dict) else list(value)
    where = random.choice(list(value)) if isinstance(value, dict) else random.randrange(len(value))
    if random.random() < 0.15:
        del value[where]
    else:
        value[where] = mangle_value(value[where], random)
    return value


def mangle_bytes(data, random):
    start = random.randrange(len(data))
    filling = random.choice([b"", random.randbytes(1), random.randbytes(8), data[start : start + 1] * 900])
    return data[:start] + filling + data[start + random.choice([0, 1, 9, len(data)]) :]


def mangled_frame(message, random):
    if random.random() < 0.3:
        return mangle_bytes(wire.encode(message), random)
    return msgpack.packb(mangle_value(msgspec.to_builtins(message, builtin_types=(bytes,)), random))


def fuzz_dealer(how_many):
    """Each message begins as one that made sense at that moment, so that many reach deep into the hall."""
    random, log, outcomes = Random(1), Mock(level=logging.ERROR), Counter()
    hall, person = Hall(**SETTINGS, house_bots=1), Person(random)
    kiosks = [hall.kiosk() for _ in range(4)]
    with (
        patch.multiple(logging.getLogger("cardhall_server"), handlers=[log]),
        patch.object(HashPin, "run", lambda job: PinHashed(job, PinHash(job.salt, seed(job.pin)))),
    ):
        for _ in range(how_many):
            kiosk = random.choice(kiosks)
            action = person.next_action(kiosk.update) or actions.TopUp()
            known = hall.dealer.hall.state.kiosks.get(kiosk.key)
            request = messages.Request(known.epoch, known.number + 1, action)
            others = [messages.Ping(known.epoch, (1, 1)), messages.Hello(1, 5, known.epoch)]
            before = known.epoch, known.number
            hall.inbox.append(
                Received(kiosk.key, mangled_frame(random.choice([request] * 8 + others), random))
            )
            hall.settle()
            answered = (known.epoch, known.number) != before
            outcomes[
                "not read, or not new" if not answered else "refused" if known.refusal else "still valid"
            ] += 1
            if answered:
                kiosk.reboot()
            kiosk.ask(action)
            kiosk.forget()
            hall.wait(0.05)
    assert not log.handle.called, log.handle.call_args.args[0].exc_info
    assert hall.differences() == []
    return outcomes


def fuzz_pairing(how_many):
    random, outcomes, pairings = Random(2), Counter(), Hall().pairings
    for number in range(how_many):
        offer = pairing.Offer(seed("key"), pairing.commit_to(seed(number)), "kiosk")
        frame = mangled_frame(random.choice([offer, pairing.Reveal(seed(number))]), random)
        try:
            wire.encode(pairings.reply(1000 * number, pairing.decode_from_kiosk(frame), lambda key: False))
            outcomes["still valid"] += 1
        except wire.Malformed:
            outcomes["not read"] += 1
    return outcomes


def fuzz_records(how_many):
    random, outcomes, world = Random(3), Counter(), World(7, Watcher(), Faults())
    for _ in range(800):
        world.step()
    records = exported(world.db)
    for _ in range(how_many):
        record = random.choice(records)
        if random.random() < 0.3:
            line = mangle_bytes(json.dumps(record).encode(), random).decode(errors="replace")
        else:
            line = json.dumps(mangle_value(record, random))
        try:
            json.dumps(replay(parse_record(line)), allow_nan=False)
            outcomes["judged"] += 1
        except BadValue as cause:
            assert str(cause).isprintable()
            outcomes["malformed"] += 1
    return outcomes


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    for fuzz in (fuzz_dealer, fuzz_pairing, fuzz_records):
        print(f"{fuzz.__name__}: {count:,} tried, and no fault: {dict(fuzz(count))}", flush=True)
