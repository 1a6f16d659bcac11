"""The hall: all of the dealer that is not I/O.

A turn is `advance`, any number of `receive`, then `conclude`. Afterwards `changes` holds what to store, and
the messages that `conclude` returned may be sent once it is stored.
"""

from msgspec import Struct

from cardhall_server.hall.admin.daily_chores import (
    BackupTried,
    MakeBackup,
    ReadSettings,
    SettingsRead,
    Upkeep,
)
from cardhall_server.hall.archive import Archive, Books
from cardhall_server.hall.broadcast import Broadcast, Outgoing
from cardhall_server.hall.open_rooms import Floor
from cardhall_server.hall.pairing import PairingDesk
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.requests import Requests
from cardhall_server.hall.wall_choice import choose_feature
from cardhall_server.model.changes import Changes, Saved
from cardhall_server.model.deal_pool import DealTried, ProveDeal
from cardhall_server.model.hall_state import Entropy, House
from cardhall_server.model.kiosks import HOME
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack import missed
from cardhall_server.settings.schema import Settings, ms
from cardhall_shared.protocol import messages, wire
from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.messages import PROTOCOL_VERSION
from cardhall_shared.protocol.pairing import REVOKED

_ROUNDS_EVERY_MS = 1000
# A little under a second, so that a clock is never more than a second out after a power cut.
_CLOCK_COMMIT_MS = 900


class Received(Struct, frozen=True):
    key: bytes
    frame: bytes


class Enrolled(Struct, frozen=True):
    """A client on the dealer's own machine, which needs no pairing."""

    key: bytes
    name: str
    role: Role


Errand = HashPin | ProveDeal | ReadSettings | MakeBackup
ErrandDone = PinHashed | DealTried | SettingsRead | BackupTried
Incoming = Received | Enrolled | ErrandDone


class Hall:
    def __init__(
        self,
        settings: Settings,
        saved: Saved,
        entropy: Entropy,
        desk: PairingDesk,
        archive: Archive,
        books: Books,
        unix_time: float,
    ) -> None:
        self.house = House(settings, saved, entropy, unix_time)
        self.floor = Floor(self.house, saved)
        self.programme = Programme(self.house, self.floor)
        self._broadcast = Broadcast(self.house, self.floor, self.programme)
        self._requests = Requests(
            self.house, self.floor, self.programme, self._broadcast, desk, archive, books
        )
        self._upkeep = Upkeep(self.house)
        self._venue, self._pong = self.house.venue, wire.encode(messages.Pong(self.house.venue))
        self._replies: list[Outgoing] = []
        self._rounds_due_ms = self._store_clock_ms = self.house.now_ms

    @property
    def changes(self) -> Changes:
        return self.house.changes

    def has_met(self, key: bytes) -> bool:
        """A revoked kiosk may still connect, but only to be told so."""
        return self.house.kiosks.get(key) is not None

    def knows(self, key: bytes) -> bool:
        kiosk = self.house.kiosks.get(key)
        return kiosk is not None and not kiosk.revoked

    def resume(self, suspended: set[int], *, open_tables: bool) -> None:
        """The first thing that a newly loaded hall does."""
        house, floor = self.house, self.floor
        house.counters.loads += 1
        house.changes.counters = house.counters
        self._upkeep.turn_the_day()
        house.leaderboards.refresh()
        for room_id in sorted(suspended):
            floor.suspend(room_id)
        for room in list(floor.rooms.values()):
            with floor.inside(room):
                room.resume(ms(house.settings.grace_seconds))
        if open_tables:
            floor.arrange_tables()
        choose_feature(house, floor)

    def next_due_ms(self) -> int:
        if self._broadcast.backlog:
            return self.house.now_ms
        due_ms = min([self._rounds_due_ms, *self.house.news.due_ms.values()])
        if self.floor.soonest_ms is None:
            return due_ms
        return min(due_ms, self.floor.soonest_ms, self._store_clock_ms)

    def advance(self, by_ms: int, unix_time: float) -> None:
        """Comes before the turn's messages, so a move that arrives with its deadline is too late."""
        self.house.counters.clock_ms += by_ms
        self.house.set_time_of_day(unix_time)
        self.floor.fire_timers()
        if self.house.now_ms >= self._rounds_due_ms:
            self._rounds_due_ms = self.house.now_ms + _ROUNDS_EVERY_MS
            self._do_the_rounds()

    def receive(self, incoming: Incoming) -> None:
        match incoming:
            case Received(key, frame):
                # Checked for each message, as a revoked kiosk's connection stays open.
                if (kiosk := self.house.kiosks.get(key)) and not kiosk.revoked:
                    self._read(kiosk, frame)
                elif kiosk:
                    self._reply(kiosk, messages.Rejected(REVOKED, final=True))
            case Enrolled(key, name, role):
                if self.house.kiosks.get(key) is None:
                    self.house.kiosks.add(Kiosk(key, name, role, at=HOME[role]))
            case PinHashed() | SettingsRead():
                self._requests.finish(incoming)
            case BackupTried():
                self._upkeep.receive(incoming)
            case DealTried():
                self.house.stock.receive(incoming)

    def turn_down(self, received: Received, reason: str) -> None:
        """Says no without acting. A request gets an answer, or its link would repeat it for ever."""
        if (kiosk := self.house.kiosks.get(received.key)) is None or kiosk.revoked:
            return
        match wire.request_number(received.frame):
            case kiosk.epoch, number if kiosk.epoch:
                self._hear(kiosk)
                self._requests.refuse(kiosk, number, reason)
            case _:
                self._reply(kiosk, messages.Rejected(reason))

    def conclude(self) -> tuple[list[Outgoing], list[Errand]]:
        house = self.house
        if house.news.take_lobby_change():
            choose_feature(house, self.floor)
        if self._venue != house.venue:
            self._venue, self._pong = house.venue, wire.encode(messages.Pong(house.venue))
            self._replies += [
                (kiosk.key, self._pong) for kiosk in house.kiosks if house.kiosks.is_online(kiosk)
            ]
        outgoing = self._replies + self._broadcast.updates()
        errands: list[Errand] = [*self._requests.errands]
        for chore in house.stock.next_errand(), self._upkeep.next_errand():
            if chore:
                errands.append(chore)
        self._replies, self._requests.errands = [], []
        if (has_changes := bool(house.changes)) or house.now_ms >= self._store_clock_ms:
            self._store_clock_ms = house.now_ms + _CLOCK_COMMIT_MS
            if has_changes or self.floor.keeps_game_time():
                house.changes.counters = house.counters
        return outgoing, errands

    def _read(self, kiosk: Kiosk, frame: bytes) -> None:
        try:
            message = wire.decode_to_dealer(frame)
        except wire.Malformed as cause:
            self.turn_down(Received(kiosk.key, frame), f"The dealer could not read that message: {cause}.")
            return
        if isinstance(message, messages.Hello):
            self._greet(kiosk, message)
        elif message.epoch != kiosk.epoch or not kiosk.epoch:
            self._reply(kiosk, messages.WrongEpoch(message.epoch, kiosk.epoch))
        elif isinstance(message, messages.Request):
            self._hear(kiosk)
            self._requests.take(kiosk, message)
        elif message.seen > self._broadcast.serial:
            # It has seen more than was said: this hall is a backup, whose updates would seem old to it.
            kiosk.epoch, kiosk.process = kiosk.epoch + 1, 0
            self.house.kiosks.save(kiosk)
            self._reply(kiosk, messages.WrongEpoch(message.epoch, kiosk.epoch))
        else:
            self._hear(kiosk)
            self._replies.append((kiosk.key, self._pong))
            if message.seen != self._broadcast.last_serials.get(kiosk.key):
                self.house.news.tell_kiosk(kiosk.key)

    def _greet(self, kiosk: Kiosk, hello: messages.Hello) -> None:
        if hello.protocol != PROTOCOL_VERSION:
            older = "this kiosk" if hello.protocol < PROTOCOL_VERSION else "the dealer"
            reason = f"The dealer speaks protocol {PROTOCOL_VERSION}, not {hello.protocol}: upgrade {older}."
            self._reply(kiosk, messages.Rejected(reason, final=True))
            return
        if hello.epoch == kiosk.epoch:
            kiosk.epoch, kiosk.process, kiosk.number, kiosk.refusal = kiosk.epoch + 1, hello.process, 0, None
            if self._requests.office.staff.holds(kiosk):
                self.floor.go(kiosk, "lobby")
            self.house.kiosks.save(kiosk)
        elif (hello.epoch + 1, hello.process) != (kiosk.epoch, kiosk.process):
            self._reply(kiosk, messages.WrongEpoch(hello.epoch, kiosk.epoch))
            return
        self._reply(kiosk, messages.Welcome(hello.process, kiosk.epoch, self._venue))
        self.house.news.tell_kiosk(kiosk.key)
        self._hear(kiosk, is_new_process=True)

    def _hear(self, kiosk: Kiosk, *, is_new_process: bool = False) -> None:
        was_away = self.house.kiosks.hear(kiosk, self.house.now_ms)
        if kiosk.player:
            missed.note_contact(self.house, kiosk.player, after_a_gap=was_away or is_new_process)
        if was_away:
            self.house.news.tell_kiosk(kiosk.key)
            self.floor.look_around(self.house.shown_at(kiosk))

    def _reply(self, kiosk: Kiosk, message: messages.FromDealer) -> None:
        self._replies.append((kiosk.key, wire.encode(message)))

    def _do_the_rounds(self) -> None:
        for kiosk in self.house.kiosks.take_newly_away(self.house.now_ms):
            self.floor.look_around(self.house.shown_at(kiosk))
        self._upkeep.turn_the_day()
        self._requests.reception.tidy()
        self._requests.office.do_the_rounds()
        self.programme.run()
        if self.house.leaderboards.refresh():
            self.house.news.publish_lobby()
        choose_feature(self.house, self.floor)
        self.house.news.publish("status")
