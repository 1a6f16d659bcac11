"""A whole hall from one seed, with no sockets: the real dealer, store and links, and every fault."""

import heapq
from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random

import msgspec

from cardhall_client.link.link import ABILITIES, Answered, Link
from cardhall_server.hall.hall import Enrolled, Received
from cardhall_server.hall.pairing import Pairings
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import PinHash
from cardhall_server.runtime.dealer import Dealer
from cardhall_server.settings.schema import Settings
from cardhall_server.store.database import open_for_writing
from cardhall_server.store.errors import StoreError
from cardhall_server.store.store import Store
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.messages import Request
from tests.simulation.people import Gateway, Operator, Person
from tests.support.decks import seed
from tests.support.hall import Entropy, quick_result
from tests.support.released import read_as_released

STEP_MS = 40
_BEGAN_AT = 1_800_000_000 - 10  # ten seconds before each of the programme's events
SETTINGS = {
    "starting_chips": 60,
    "top_up_chips": 40,
    "grace_seconds": 1,
    "blackjack": {"betting_seconds": 2, "decision_seconds": 2, "insurance_seconds": 1.5},
    "tournaments": {
        "countdown_seconds": 4,
        "break_seconds": 1,
        "podium_seconds": 2,
        "entry_minutes": 0.1,
        "call_seconds": 2,
    },
    "programme": [
        {"name": "Cup", "format": "knockout", "every_minutes": 1, "preset": "easy", "deal_seconds": 5},
        {"name": "Open", "format": "open", "every_minutes": 2, "hours": 0.008, "deals": 2, "deal_seconds": 5},
        {"name": "21", "format": "blackjack", "every_minutes": 1, "rounds": 2, "stack": 60},
    ],
    "tables": [
        {
            "name": "Main",
            "rules": {"resplit_aces": True, "surrender": True},
            "side_bets": ["pairs", "three_card"],
        },
        {"name": "Thin", "min_bet": 15, "rules": {"decks": 1, "penetration": 1}},
    ],
}
# For one hall in three. Their turns take most of a run, so they come once.
_BY_TURNS = [
    {"name": "Turns", "turns": True, "every_minutes": 60, "preset": "easy", "deals": 1, "deal_seconds": 5},
    {"name": "Heats", "turns": True, "every_minutes": 60, "format": "blackjack", "rounds": 1, "stack": 60},
]
_TOO_OLD_FOR_TURNS = "kiosk-2"


@dataclass(frozen=True)
class Faults:
    """The chance of each: for a message, for a commit, or for a step."""

    lost: float = 0
    doubled: float = 0
    delayed: float = 0
    crash_before_commit: float = 0
    crash_after_commit: float = 0
    commit_fails: float = 0
    commit_fails_but_lands: float = 0
    clock_jump: float = 0
    kiosk_killed: float = 0
    kiosk_unplugged: float = 0


EVERY_FAULT = Faults(0.04, 0.04, 0.04, 0.004, 0.004, 0.003, 0.003, 0.003, 0.006, 0.003)


class Crash(BaseException):
    """Not an `Exception`, so that nothing in the dealer can catch it, as with `kill -9`."""


class FaultyStore(Store):
    def __init__(self, world):
        super().__init__(world.db)
        self.world = world

    def commit(self, changes):
        world = self.world
        if world.happens("crash_before_commit"):
            raise Crash
        if world.happens("commit_fails"):
            raise StoreError("disk full")
        super().commit(changes)
        world.watcher.committed()
        if world.happens("crash_after_commit"):
            raise Crash
        if world.happens("commit_fails_but_lands"):
            raise StoreError("the sync failed")


class Watcher:
    """Told what happens, for a test to check."""

    def committed(self): ...
    def turn_began(self): ...
    def asked(self, kiosk, action): ...
    def answered(self, kiosk, answered): ...
    def sent(self, key, frame): ...


class SimulatedKiosk:
    def __init__(self, name, role, random):
        self.name, self.role, self.key = name, role, seed(name)
        self.person = {"kiosk": Person(random), "phone": Person(random), "admin": Operator(random)}.get(role)
        self.abilities = (
            (*ABILITIES, "turns") if role == "kiosk" and name != _TOO_OLD_FOR_TURNS else ABILITIES
        )
        self.link = Link(random.getrandbits(50), self.abilities)
        self.unplugged_until_ms = 0
        self.request = None  # the last one put on the wire


class World:
    def __init__(self, number, watcher, faults=EVERY_FAULT, **settings):
        self.random = Random(number)
        self.watcher = watcher
        self.faults = faults
        self.happened = Counter()
        self.people_play = True
        self.now_ms = 0
        self.db = open_for_writing(None)
        # The store stamps each game with the time, and a player's page sends that on.
        self.db.create_function("strftime", 1, lambda _: _BEGAN_AT + self.now_ms // 1000)
        self.entropy = Entropy(number)
        if number % 3 == 2:
            settings = {
                "programme": _BY_TURNS[: 1 + number % 4] if number % 4 < 2 else _BY_TURNS[1:],
                **settings,
            }
        self.settings = msgspec.convert({**SETTINGS, "house_bots": number % 3, **settings}, Settings)
        self.dealer = None
        roles = ["kiosk"] * (2 + number % 8) + ["wall", "admin"]
        if number % 4 == 3:
            roles[: len(roles) // 2] = ["gateway"] + ["phone"] * (len(roles) // 2)
        kiosks = [SimulatedKiosk(f"{role}-{n}", role, self.random) for n, role in enumerate(roles)]
        if kiosks[0].role == "gateway":
            kiosks[0].person = Gateway(self, [each for each in kiosks if each.role == "phone"], kiosks[-2])
        self.kiosks = {kiosk.key: kiosk for kiosk in kiosks}
        self._dealer_ahead_ms = 0
        self._down_until_ms = 0
        self._jobs_done = []
        self._in_flight = []
        self._order = count()

    @property
    def hall(self):
        return self.dealer and self.dealer.hall

    def happens(self, fault):
        happened = self.random.random() < getattr(self.faults, fault)
        self.happened[fault] += happened
        return happened

    def step(self):
        self.now_ms += STEP_MS
        self._meddle()
        for kiosk in self.kiosks.values():
            self._run_kiosk(kiosk)
        self._run_dealer([Received(key, frame) for key, frame in self._arrivals()])

    def hand_over(self, outcome):
        for key, frame in outcome.outgoing:
            if self.kiosks[key].role not in ("gateway", "phone"):
                read_as_released(frame)
            self.watcher.sent(key, frame)
            self._post(self.kiosks[key], frame, to_dealer=False)
        # The real hash is slow on purpose, and has tests of its own.
        self._jobs_done += [
            PinHashed(each, PinHash(each.salt, seed(each.pin)))
            if isinstance(each, HashPin)
            else quick_result(each, self.db)
            for each in outcome.jobs
        ]

    def _meddle(self):
        kiosk = self.random.choice(list(self.kiosks.values()))
        if self.happens("kiosk_killed"):
            kiosk.link = Link(self.random.getrandbits(50), kiosk.abilities)
        if self.happens("kiosk_unplugged"):
            kiosk.unplugged_until_ms = self.now_ms + self.random.randrange(15_000)
        if self.happens("clock_jump"):
            # A stopped hall retries by this clock, which on a real machine never runs backwards.
            backwards = [-5000] if self.hall else []
            self._dealer_ahead_ms += self.random.choice([*backwards, 3000, 86_400_000])

    def _run_kiosk(self, kiosk):
        link = kiosk.link
        is_at_work = self.people_play or kiosk.role == "gateway"
        is_ready = is_at_work and kiosk.person and link.online(self.now_ms) and not link.busy
        if is_ready and self.random.random() < 0.3 and (action := kiosk.person.next_action(link.update)):
            link.request(self.now_ms, action)
            self.watcher.asked(kiosk, action)
        if message := link.due(self.now_ms):
            kiosk.request = message if isinstance(message, Request) else kiosk.request
            self._post(kiosk, wire.encode(message), to_dealer=True)

    def _post(self, kiosk, frame, to_dealer):
        if self.now_ms < kiosk.unplugged_until_ms or self.happens("lost"):
            return
        for _ in range(1 + self.happens("doubled")):
            delay_ms = self.random.randrange(4000) if self.happens("delayed") else 0
            heapq.heappush(
                self._in_flight, (self.now_ms + delay_ms, next(self._order), kiosk, frame, to_dealer)
            )

    def _arrivals(self):
        """Delivers what is due at kiosks, and yields what is due at the dealer."""
        while self._in_flight and self._in_flight[0][0] <= self.now_ms:
            *_, kiosk, frame, to_dealer = heapq.heappop(self._in_flight)
            if to_dealer:
                yield kiosk.key, frame
                continue
            for notice in kiosk.link.receive(self.now_ms, wire.decode_from_dealer(frame)):
                if isinstance(notice, Answered):
                    self.watcher.answered(kiosk, notice)

    def _run_dealer(self, received):
        if self.now_ms < self._down_until_ms:
            return
        if self.dealer is None:
            pairings = Pairings(seed("dealer"), self.entropy)
            self.dealer = Dealer(
                self.settings,
                FaultyStore(self),
                self.entropy,
                pairings,
                lambda: _BEGAN_AT + self.now_ms / 1000,
            )
            self._dealer_ahead_ms = 0
        strangers = [each for each in self.kiosks.values() if self.hall and not self.hall.knows(each.key)]
        inbox = [
            *[Enrolled(each.key, each.name, each.role) for each in strangers if each.role != "phone"],
            *self._jobs_done,
            *received,
        ]
        self._jobs_done = []
        self.watcher.turn_began()
        try:
            self.hand_over(self.dealer.turn(2**40 + self.now_ms + self._dealer_ahead_ms, inbox))
        except Crash:
            self.dealer, self._jobs_done = None, []
            self._down_until_ms = self.now_ms + self.random.choice([0, 500, 6000])
