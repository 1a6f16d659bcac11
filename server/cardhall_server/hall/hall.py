"""The hall: all of the dealer that is not I/O.

A turn is `advance`, any number of `receive`, then `conclude`. Afterwards `changes` holds what to store, and
the messages that `conclude` returned may be sent once it is stored.
"""

from msgspec import Struct

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import action_table
from cardhall_server.hall.admin.corrections import Corrections
from cardhall_server.hall.admin.daily_chores import DailyChores
from cardhall_server.hall.admin.grants import Grants
from cardhall_server.hall.admin.hall_orders import HallOrders
from cardhall_server.hall.admin.kiosk_orders import KioskOrders
from cardhall_server.hall.admin.pin_codes import PinCodes
from cardhall_server.hall.admin.player_orders import PlayerOrders
from cardhall_server.hall.admin.questions import Questions, Reports
from cardhall_server.hall.admin.setting_orders import SettingOrders
from cardhall_server.hall.admin.staff_lock import StaffLock
from cardhall_server.hall.admin.tournament_orders import TournamentOrders
from cardhall_server.hall.announcements import Announcements
from cardhall_server.hall.archive import Archive, PastGames
from cardhall_server.hall.broadcast import Broadcast, Outgoing
from cardhall_server.hall.daily_deal import DealOfTheDay
from cardhall_server.hall.date_watch import DateWatch
from cardhall_server.hall.idle_accounts import IdleAccounts
from cardhall_server.hall.leagues import Leagues
from cardhall_server.hall.naming import Naming
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import OrderLog
from cardhall_server.hall.out_of_range import sentence_for
from cardhall_server.hall.overviews import Overviews
from cardhall_server.hall.pairing import Pairings
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.reactions import Reactions
from cardhall_server.hall.requests import Requests
from cardhall_server.hall.routing import Routing
from cardhall_server.hall.solo_boards import SoloBoards
from cardhall_server.hall.turn_board import TurnBoard
from cardhall_server.hall.turns import Turns
from cardhall_server.hall.wall_choice import WallChoice
from cardhall_server.hall.web.browser_walls import BrowserWalls
from cardhall_server.hall.web.invitations import Invitations
from cardhall_server.hall.web.moving import Moving
from cardhall_server.hall.web.phones import Phones
from cardhall_server.hall.web.staff_devices import StaffDevices
from cardhall_server.model.changes import Changes, Saved
from cardhall_server.model.deal_pool import DealTried
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.house_edges import EdgeWorkedOut
from cardhall_server.model.jobs import BackupTried, FilesUsed, HistoryRead, Job, JobDone, SettingsRead
from cardhall_server.model.kiosks import HOME
from cardhall_server.model.pins import PinHashed
from cardhall_server.model.problems import Problems
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack import missed
from cardhall_server.settings.schema import Settings, ms
from cardhall_shared.protocol import messages, wire
from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.messages import PROTOCOL_VERSION
from cardhall_shared.protocol.pairing import REVOKED
from cardhall_shared.protocol.web import PHONE_REMOVED, PHONES_ARE_OFF

_SECOND_MS = 1000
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


Incoming = Received | Enrolled | JobDone


class Hall:
    def __init__(
        self,
        settings: Settings,
        saved: Saved,
        entropy: Entropy,
        pairings: Pairings,
        archive: Archive,
        stored_reports: Reports,
        unix_time: float,
        problems: Problems,
    ) -> None:
        self.state = state = HallState(settings, saved, entropy, unix_time, problems)
        time, setup, players, kiosks = state.time, state.setup, state.players, state.kiosks
        ledger, boards, changes, outbox = state.ledger, state.leaderboards, state.changes, state.outbox
        self.rooms = rooms = OpenRooms(state, saved)
        self.programme = programme = Programme(time, setup, state.counters, kiosks, state.deal_pool, rooms)
        self._daily = DealOfTheDay(state, rooms)
        solo_boards = SoloBoards(state, saved.resting, rooms, self._daily)
        self._announcements, self._reactions = Announcements(state, rooms), Reactions(state, rooms)
        routing = Routing(setup, players, rooms, self._announcements, solo_boards)
        log = OrderLog(time, changes, outbox)
        self._walls = WallChoice(time, setup, kiosks, boards, outbox, rooms)
        naming = Naming(setup, players, boards, state.results, outbox, rooms)
        board = TurnBoard(state)
        self._accounts = accounts = Accounts(
            time, setup, players, kiosks, ledger, entropy, state.new_player, rooms, routing, naming, board
        )
        self._turns = Turns(state, rooms, accounts, board)
        self._staff = StaffLock(time, setup, kiosks, entropy, rooms, log)
        self._hall_orders = HallOrders(time, setup, kiosks, rooms, programme, self._walls)
        self._invitations = Invitations(time, setup, kiosks, entropy)
        self._phones = Phones(time, setup, state.counters, players, kiosks, accounts, self._invitations)
        self._devices = StaffDevices(time, kiosks, entropy, log)
        browser_walls = BrowserWalls(time, kiosks, entropy)
        self._kiosk_orders = KioskOrders(
            time, setup, kiosks, rooms, accounts, pairings, log, self._phones, browser_walls
        )
        self._leagues = Leagues(state, rooms)
        pin_codes = PinCodes(time, players, entropy, accounts, log)
        self.actions = action_table(
            rooms,
            routing,
            accounts,
            naming,
            self._reactions,
            PastGames(time, players, ledger, archive, lambda player: state.leagues.places_of(player)),
            self._turns,
            self._staff,
            self._hall_orders,
            SettingOrders(time, setup, state.house_edges),
            self._kiosk_orders,
            self._invitations,
            self._phones,
            browser_walls,
            self._devices,
            pin_codes,
            Grants(time, players, ledger, accounts, archive),
            Moving(time, setup, kiosks, entropy, accounts),
            PlayerOrders(players, kiosks, boards, changes, entropy, rooms, accounts, naming),
            self._leagues,
            Corrections(state, rooms, archive),
            TournamentOrders(time, kiosks, rooms, programme),
            Questions(time, setup, players, kiosks, ledger, archive, stored_reports, pin_codes),
        )
        self._requests = Requests(setup, players, kiosks, outbox, self.actions, self._staff, log)
        self.overviews = Overviews(state, rooms, programme, solo_boards, board)
        self._broadcast = Broadcast(
            setup,
            players,
            kiosks,
            ledger,
            state.counters,
            changes,
            outbox,
            rooms,
            self._announcements,
            self._reactions,
            self.overviews,
            board,
        )
        self._chores = DailyChores(time, setup, state.counters, changes)
        self._date = DateWatch(time, setup, state.counters)
        self._idle_accounts = IdleAccounts(state, rooms)
        self._announced_venue = setup.venue
        self._replies: list[Outgoing] = []
        self._background_jobs: list[Job] = []
        self._next_second_ms = self._store_clock_ms = self.state.now_ms

    @property
    def changes(self) -> Changes:
        return self.state.changes

    def has_met(self, key: bytes) -> bool:
        """A revoked kiosk may still connect, but only to be told so."""
        return self.state.kiosks.get(key) is not None

    def knows(self, key: bytes) -> bool:
        kiosk = self.state.kiosks.get(key)
        return kiosk is not None and not kiosk.revoked

    def resume(self, suspended: set[int], *, open_tables: bool) -> None:
        """The first thing that a newly loaded hall does."""
        state, rooms = self.state, self.rooms
        state.counters.loads += 1
        state.changes.counters = state.counters
        self._date.look()
        self._chores.turn_the_day()
        self._invitations.refresh()
        self._daily.follow_the_calendar()
        state.leaderboards.refresh()
        for room_id in sorted(suspended):
            rooms.suspend(room_id)
        for room in list(rooms.by_id.values()):
            with rooms.inside(room):
                room.resume(ms(state.settings.grace_seconds))
        if open_tables:
            rooms.arrange_tables()
        self._walls.choose()
        self._ask_for_background_work()

    def next_due_ms(self) -> int:
        if self._broadcast.backlog:
            return self.state.now_ms
        due_ms = min([self._next_second_ms, *self.state.outbox.due_ms.values()])
        if (timer_ms := self.rooms.next_timer_ms()) is None:
            return due_ms
        return min(due_ms, timer_ms, self._store_clock_ms)

    def advance(self, by_ms: int, unix_time: float) -> None:
        """Comes before the turn's messages, so a move that arrives with its deadline is too late."""
        self.state.advance(by_ms, unix_time)
        self.rooms.fire_timers()
        if self.state.now_ms >= self._next_second_ms:
            self._next_second_ms = self.state.now_ms + _SECOND_MS
            self._each_second()

    def receive(self, incoming: Incoming) -> None:
        match incoming:
            case Received(key, frame):
                # Checked for each message, as a revoked kiosk's connection stays open.
                if (kiosk := self.state.kiosks.get(key)) and not kiosk.revoked:
                    self._read(kiosk, frame)
                elif kiosk:
                    self._reply(kiosk, messages.Rejected(REVOKED, final=True))
            case HistoryRead(job) if job is self._leagues.job:
                self._leagues.receive(incoming)
            case Enrolled(key, name, role):
                if self.state.kiosks.get(key) is None:
                    self.state.kiosks.add(Kiosk(key, name, role, at=HOME[role]))
            case HistoryRead() | PinHashed() | SettingsRead():
                self._requests.finish(incoming)
            case FilesUsed(read=read):
                # What was saved takes effect even if whoever asked has gone.
                if read and read.settings:
                    self._hall_orders.put_in_force(read.settings, read.complaint)
                self._requests.finish(incoming)
            case EdgeWorkedOut():
                self.state.house_edges.receive(incoming)
                self.state.outbox.publish_lobby()
                self._ask_for_background_work()
            case BackupTried():
                self._chores.receive(incoming)
            case DealTried():
                self.state.deal_pool.receive(incoming)
                self._ask_for_background_work()

    def turn_down(self, received: Received, reason: str) -> None:
        """Says no without acting. A request gets an answer, or its link would repeat it for ever."""
        if (kiosk := self.state.kiosks.get(received.key)) is None or kiosk.revoked:
            return
        match wire.request_number(received.frame):
            case kiosk.epoch, number if kiosk.epoch:
                self._hear(kiosk)
                self._requests.refuse(kiosk, number, reason)
            case _:
                self._reply(kiosk, messages.Rejected(reason))

    def conclude(self) -> tuple[list[Outgoing], list[Job]]:
        state = self.state
        self._turns.catch_up()
        if state.outbox.take_lobby_change():
            self._announcements.refresh()
            self._walls.choose()
        if self._announced_venue != state.setup.venue:
            self._announced_venue = state.setup.venue
            for kiosk in filter(state.kiosks.is_online, state.kiosks):
                self._reply(kiosk, messages.Pong(state.setup.venue))
        for forgotten in [key for key, kiosk in state.changes.kiosks.items() if kiosk is None]:
            self._broadcast.last_serials.pop(forgotten, None)
            reason = PHONES_ARE_OFF if state.setup.standing_orders.phones_off else PHONE_REMOVED
            self._replies.append((forgotten, wire.encode(messages.Rejected(reason, final=True))))
        outgoing = self._replies + self._broadcast.updates()
        if state.changes.deal_pool:
            self._ask_for_background_work()
        jobs = [*self._requests.jobs, *self._background_jobs, *self._leagues.conclude()]
        self._replies, self._requests.jobs, self._background_jobs = [], [], []
        if (has_changes := bool(state.changes)) or state.now_ms >= self._store_clock_ms:
            self._store_clock_ms = state.now_ms + _CLOCK_COMMIT_MS
            if has_changes or self.rooms.keeps_game_time():
                state.changes.counters = state.counters
        return outgoing, jobs

    def _read(self, kiosk: Kiosk, frame: bytes) -> None:
        try:
            message = wire.decode_to_dealer(frame)
        except wire.Malformed as cause:
            reason = sentence_for(cause) or f"The dealer could not read that message: {cause}."
            self.turn_down(Received(kiosk.key, frame), reason)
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
            self.state.kiosks.save(kiosk)
            self._reply(kiosk, messages.WrongEpoch(message.epoch, kiosk.epoch))
        else:
            self._hear(kiosk)
            self._reply(kiosk, messages.Pong(self.state.setup.venue))
            if message.seen != self._broadcast.last_serials.get(kiosk.key):
                self.state.outbox.tell_kiosk(kiosk.key)

    def _greet(self, kiosk: Kiosk, hello: messages.Hello) -> None:
        if hello.protocol != PROTOCOL_VERSION:
            older = "this kiosk" if hello.protocol < PROTOCOL_VERSION else "the dealer"
            reason = f"The dealer speaks protocol {PROTOCOL_VERSION}, not {hello.protocol}: upgrade {older}."
            self._reply(kiosk, messages.Rejected(reason, final=True))
            return
        if hello.epoch == kiosk.epoch:
            kiosk.epoch, kiosk.process = kiosk.epoch + 1, hello.process
            kiosk.number, kiosk.refusal, kiosk.created = 0, None, None
            kiosk.release, kiosk.abilities = hello.release, hello.abilities
            if self._staff.holds(kiosk):
                self._staff.lock(kiosk)
            self.state.kiosks.save(kiosk)
        elif (hello.epoch + 1, hello.process) != (kiosk.epoch, kiosk.process):
            self._reply(kiosk, messages.WrongEpoch(hello.epoch, kiosk.epoch))
            return
        self._reply(kiosk, messages.Welcome(hello.process, kiosk.epoch, self.state.setup.venue))
        self.state.outbox.tell_kiosk(kiosk.key)
        self._hear(kiosk, is_new_process=True)

    def _hear(self, kiosk: Kiosk, *, is_new_process: bool = False) -> None:
        was_away = self.state.kiosks.hear(kiosk, self.state.now_ms)
        if kiosk.role == "phone":
            self._phones.note_heard(kiosk)
        if kiosk.player:
            missed.note_contact(self.state.players, kiosk.player, after_a_gap=was_away or is_new_process)
        if was_away:
            self.state.outbox.tell_kiosk(kiosk.key)
            self.rooms.look_around(self.state.kiosks.shown_at(kiosk))

    def _reply(self, kiosk: Kiosk, message: messages.FromDealer) -> None:
        self._replies.append((kiosk.key, wire.encode(message)))

    def _each_second(self) -> None:
        for kiosk in self.state.kiosks.take_newly_away(self.state.now_ms):
            self.rooms.look_around(self.state.kiosks.shown_at(kiosk))
        self._date.look()
        self._chores.turn_the_day()
        self._invitations.refresh()
        self._phones.forget_the_idle()
        self._devices.forget_the_expired()
        self._accounts.tidy()
        self._idle_accounts.put_to_rest()
        self._hall_orders.end_what_has_run_out()
        self._kiosk_orders.pair_while_open()
        self._staff.tend()
        self.programme.run()
        self._announcements.refresh()
        self._reactions.take_down_the_old()
        self._daily.follow_the_calendar()
        self._leagues.heed_the_calendar()
        self._turns.run()
        if self.state.leaderboards.refresh():
            self.state.outbox.publish_lobby()
        self._walls.choose()
        self.state.outbox.publish("status")
        self._ask_for_background_work()

    def _ask_for_background_work(self) -> None:
        jobs = self.state.deal_pool.next_job(), self._chores.next_job(), self.state.house_edges.next_job()
        self._background_jobs += filter(None, jobs)
