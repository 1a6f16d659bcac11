"""A whole hall with no sockets: the real dealer, store and links, on a clock that the test moves."""

import json
from collections import Counter, deque
from datetime import datetime
from functools import cache

import msgspec

from cardhall_client.link.link import ABILITIES, Answered, Link
from cardhall_server.hall.hall import Enrolled, Received
from cardhall_server.hall.pairing import Pairings
from cardhall_server.model.deal_pool import DealTried, ProveDeal
from cardhall_server.model.house_edges import EdgeWorkedOut, WorkOutEdge
from cardhall_server.model.jobs import BackupTried, FilesUsed, HistoryRead, MakeBackup, ReadHistory, UseFiles
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import PooledDeal
from cardhall_server.model.stored_games import exported_lines
from cardhall_server.runtime.dealer import Dealer
from cardhall_server.settings.schema import Settings
from cardhall_server.store.database import open_for_writing
from cardhall_server.store.history import History
from cardhall_server.store.reports import StoredReports
from cardhall_server.store.store import Store
from cardhall_server.tools.audit import differences
from cardhall_shared.blackjack import shoe
from cardhall_shared.cards import DECK
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, web, wire
from cardhall_shared.solitaire.rules import PRESETS
from tests.support.decks import seed
from tests.support.released import read_as_released


class Entropy:
    """The same seeds on every run, after any that a test has chosen for the first shoes."""

    def __init__(self, name="", shoe=()):
        self.name = name
        self.drawn = Counter()
        self.upcoming = {"shoe": deque(shoe)}

    def __call__(self, purpose):
        if self.upcoming.get(purpose):
            return self.upcoming[purpose].popleft()
        self.drawn[purpose] += 1
        return seed((self.name, purpose, self.drawn[purpose]))


@cache
def _hash_of(pin, salt):
    """It takes 40 ms, and most halls here draw the same salts."""
    return HashPin(b"", pin, salt).run().pin


def quick_result(job, db):
    """The real prover is slow, and has tests of its own. This one passes three deals in four."""
    if isinstance(job, ProveDeal):
        return DealTried(job, (None, "easy", "medium", "hard")[job.seed[0] % 4])
    if isinstance(job, ReadHistory):
        return HistoryRead(job, job.read(StoredReports(db)))
    if isinstance(job, UseFiles):
        return FilesUsed(job, refusal="This hall has no folder.")
    if isinstance(job, WorkOutEdge):
        return EdgeWorkedOut(job, job.rules.decks / 10)
    if isinstance(job, HashPin):
        return PinHashed(job, _hash_of(job.pin, job.salt))
    return BackupTried(job) if isinstance(job, MakeBackup) else job.run()


def books_differ(db):
    history = History(db)
    return list(differences(history, Store(db).load(), lambda items, total, label: items))


def exported(db):
    return [json.loads(line) for line in exported_lines(History(db).games())]


class Hall:
    def __init__(self, path=None, entropy=None, began_at=None, **settings):
        self.settings = msgspec.convert(settings, Settings)
        self.db = open_for_writing(path)
        self.store = Store(self.db)
        self.entropy = entropy or Entropy()
        self.pairings = Pairings(seed("dealer"), self.entropy)
        self.now_ms = 0
        self.began_at = (began_at or datetime(2026, 1, 3, 12)).timestamp()  # a Saturday
        self.prover_works = True
        self.jobs = []
        self.kiosks = {}
        self.restart()

    @property
    def unix_time(self):
        return self.began_at + self.now_ms / 1000

    def deal_next(self, *seeds):
        """Puts these at the front of the pool of deals, for every preset."""
        deals = [PooledDeal(preset, each, "medium") for each in seeds for preset in PRESETS]
        self.dealer.hall.state.deal_pool.deals[:0] = deals

    def restart(self, down_for_ms=0, **settings):
        self.settings = msgspec.convert(settings, Settings) if settings else self.settings
        self.now_ms += down_for_ms
        self.inbox = []
        self.dealer = Dealer(self.settings, self.store, self.entropy, self.pairings, lambda: self.unix_time)
        self._deliver(self.dealer.start(self.now_ms))
        self.settle()

    def kiosk(self, role="kiosk", name=None, *, can=()):
        kiosk = Kiosk(self, name or f"{role}-{len(self.kiosks) + 1}", role, can)
        self.kiosks[kiosk.key] = kiosk
        self.inbox.append(Enrolled(kiosk.key, kiosk.name, role))
        self.settle()
        return kiosk

    def gateway(self):
        return self.kiosk("gateway").do(web.PublishAddress("http://192.168.1.2:7480"))

    def phone(self, gateway, address=None):
        """Admitted with the join code and, unless it is given one, from an address of its own."""
        phone = Kiosk(self, f"phone-{len(self.kiosks) + 1}", "phone")
        code = self.dealer.hall.state.setup.standing_orders.join_code
        gateway.do(web.AdmitPhone(phone.key, address or f"10.9.0.{len(self.kiosks)}", code))
        self.kiosks[phone.key] = phone
        self.settle()
        return phone

    def guest(self):
        return self.kiosk().do(actions.PlayAsGuest())

    def account(self, name):
        return self.kiosk().do(actions.CreateAccount(name, "1234"))

    def seated(self, table=0, place=None):
        guest = self.guest()
        return guest.do(actions.Sit(guest.view.tables[table].id, place))

    def settle(self):
        """Runs until nobody has anything more to say, with no time passing."""
        while True:
            for kiosk in self.kiosks.values():
                if kiosk.plugged_in and (message := kiosk.link.due(self.now_ms)):
                    self.inbox.append(Received(kiosk.key, wire.encode(message)))
            inbox, self.inbox = self.inbox, []
            outcome = self.dealer.turn(self.now_ms, inbox)
            self._deliver(outcome)
            self.dealer.prune(self.now_ms)
            if not (inbox or outcome.outgoing or self.inbox):
                return

    def wait(self, seconds):
        end_ms = self.now_ms + round(1000 * seconds)
        while self.now_ms < end_ms:
            self.now_ms += max(1, min(250, self.dealer.wait_ms(self.now_ms), end_ms - self.now_ms))
            self.settle()

    def wait_until(self, condition, seconds=1200):
        for _ in range(4 * seconds):
            if condition():
                return
            self.wait(0.25)
        raise AssertionError("It never happened.")

    def differences(self):
        return books_differ(self.db)

    def records(self):
        return exported(self.db)

    def _deliver(self, outcome):
        for key, frame in outcome.outgoing:
            if (kiosk := self.kiosks.get(key)) and kiosk.plugged_in:
                kiosk.take(frame)
        self.jobs += outcome.jobs
        held_up = [each for each in self.jobs if isinstance(each, ProveDeal) and not self.prover_works]
        self.inbox += [quick_result(each, self.db) for each in self.jobs if each not in held_up]
        self.jobs = held_up


class Kiosk:
    def __init__(self, hall, name, role, can=()):
        self.abilities = ABILITIES + can
        self.hall, self.name, self.role = hall, name, role
        self.key = seed(name)
        self.boots = 0
        self.may_be_released = role not in ("gateway", "phone")  # until it asks what only a newer one could
        self._boot()
        self.forget()

    update = property(lambda self: self.link.update)
    view = property(lambda self: self.update.view)
    own = property(lambda self: self.update.own)
    you = property(lambda self: self.update.you)
    game = property(lambda self: (self.own or self.view).game)
    seconds_left = property(
        lambda self: self.update.clock and self.link.clock_left_ms(self.hall.now_ms) / 1000
    )

    def forget(self):
        self.frames, self.events, self.answers, self.notices = [], [], [], []

    def take(self, frame):
        self.frames.append(frame)
        if self.may_be_released:
            read_as_released(frame)
        for notice in self.link.receive(self.hall.now_ms, wire.decode_from_dealer(frame)):
            if isinstance(notice, Answered):
                self.answers.append(notice)
            else:
                self.events += notice.events
                self.notices += [notice.notice] if notice.notice else []

    def reboot(self):
        self._boot()
        self.hall.settle()

    def _boot(self):
        self.boots += 1
        self.plugged_in = True
        self.link = Link(
            10**9 * self.hall.dealer.hall.state.counters.loads + 1000 * self.boots, self.abilities
        )

    def send_raw(self, message):
        """Returns the replies."""
        before = len(self.frames)
        self.hall.inbox.append(
            Received(self.key, message if isinstance(message, bytes) else wire.encode(message))
        )
        self.hall.settle()
        return [wire.decode_from_dealer(frame) for frame in self.frames[before:]]

    def ask(self, action):
        """Returns the refusal, if there is one."""
        assert self.link.request(self.hall.now_ms, action)
        self.hall.settle()
        assert not self.link.busy
        return self.answers[-1].refusal

    def do(self, action):
        refusal = self.ask(action)
        assert refusal is None, refusal
        return self

    def betting(self, whole_chips):
        return actions.Bet(self.view.id, self.view.round, chips(whole_chips))

    def deciding(self, move):
        return actions.Decide(self.view.id, self.own.decision, move)

    def moving(self, move):
        return actions.MoveCards(self.game.id, self.game.step, move)

    def bet(self, whole_chips=10):
        return self.do(self.betting(whole_chips))

    def play(self, moves):
        for move in moves.split():
            self.do(self.deciding(move))
        return self

    def move(self, *moves):
        for move in moves:
            self.do(self.moving(move))
        return self

    def give_up(self):
        return self.do(actions.GiveUp(self.game.id))

    def profile(self):
        return self.do(actions.ShowProfile()).answers[-1].profile

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def stack_shoes(monkeypatch, cards):
    """Every shoe now deals these cards first, after its burn card."""
    wanted = cards.split()

    def stacked(seed, decks):
        rest = list(DECK * decks)
        for card in wanted:
            rest.remove(card)
        return (rest.pop(), *wanted, *rest)

    monkeypatch.setattr(shoe, "_order", stacked)
