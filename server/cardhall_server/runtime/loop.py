"""The dealer's one loop, where it meets real sockets, a real disk and the real clock."""

import gc
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack

import filelock
import zmq

from cardhall_server.hall.hall import Enrolled, Incoming
from cardhall_server.hall.pairing import Pairings
from cardhall_server.runtime.dealer import Dealer, Outcome
from cardhall_server.runtime.disk_watch import DiskWatch
from cardhall_server.runtime.jobs import JobRunner
from cardhall_server.runtime.settings_watch import SettingsWatch
from cardhall_server.runtime.transport import Transport
from cardhall_server.settings.schema import Settings
from cardhall_server.settings.source import SettingsSource
from cardhall_server.store.backup_files import newest_backup
from cardhall_server.store.database import open_for_writing
from cardhall_server.store.errors import StoreError
from cardhall_server.store.store import Store
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Address, Folder, KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import pairing, wire
from cardhall_shared.service import Service
from cardhall_shared.shuffle import SEED_BYTES

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_FORGET_EVERY_MS = 60_000


class Loop:
    """Once built it is listening. `cleanup` closes all that it opened."""

    def __init__(
        self,
        read_settings: Callable[[], Settings],
        source: SettingsSource,
        folder: Folder,
        cleanup: ExitStack,
    ) -> None:
        settings = read_settings()
        self._folder = folder
        self._stopping = False
        self._forget_ms = 0
        folder.create()
        if not take_lock(folder, cleanup):
            raise UserError(
                f"Another dealer is already using {folder.path}: "
                "stop it, or choose another folder with --data."
            )
        earlier_hall = None if folder.database.exists() else newest_backup(folder)
        store = Store(open_for_writing(folder.database))
        cleanup.callback(store.close)
        keys = KeyPair.from_secret(folder.secret("dealer"))
        self._pairings = Pairings(keys.public, _entropy)
        self._dealer = Dealer(settings, store, _entropy, self._pairings, time.time)
        if earlier_hall:
            self._dealer.problems.note(
                "new hall",
                "The database was missing, so this is a new, empty hall.",
                f"If that was not meant, `cardhall restore {earlier_hall}` before newer backups replace it.",
            )
        self.host = "0.0.0.0" if settings.lan else "127.0.0.1"
        self._transport = Transport(keys, self.host, settings.port, self._admits)
        cleanup.callback(self._transport.close)
        self.port = self._transport.port
        self._jobs = JobRunner(folder, read_settings, settings)
        cleanup.callback(self._jobs.close)
        self._transport.poller.register(self._jobs.bell.fileno(), zmq.POLLIN)
        try:
            self._hand_over(self._dealer.start(now_ms()))
        except StoreError as error:
            raise UserError(f"Cannot write {folder.database} ({error}): check the disk.") from None
        source.note_start()
        self._settings_watch = SettingsWatch(source, self._dealer.problems)
        cleanup.callback(self._settings_watch.close)
        folder.publish(Address(self.port, keys.public))

    @property
    def settings(self) -> Settings:
        """Those in force."""
        return self._dealer.settings

    def run(self) -> None:
        service = Service()
        service.ready()
        disk = DiskWatch(self._folder, self._dealer.problems)
        # A turn makes next to no cycles, and a search of the whole hall for them would hold up every table.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        while not self._stopping:
            service.alive()
            ready = [source for source, _ in self._transport.poller.poll(self._dealer.wait_ms(now_ms()))]
            now = now_ms()
            self._settings_watch.show()
            self._hand_over(self._dealer.turn(now, self._inbox(now, ready)))
            self._transport.pairing.serve(now, ready, self._reply_to_pairing)
            self._dealer.prune(now)
            disk.look(now)
            if self._dealer.hall and now >= self._forget_ms:
                self._forget_ms = now + _FORGET_EVERY_MS
                self._transport.forget_strangers()

    def stop(self) -> None:
        """Safe in a signal handler or another thread. There is nothing to save: every turn is on disk."""
        self._stopping = True
        self._jobs.ring()

    def _inbox(self, now: int, ready: list[object]) -> list[Incoming]:
        self._transport.answer_handshakes(ready)
        inbox: list[Incoming] = []
        if self._jobs.bell.fileno() in ready:
            inbox += self._jobs.take_done()
        for received in self._transport.receive(now):
            if not self._knows(received.key) and (enrolment := self._folder.enrolment(received.key)):
                inbox.append(Enrolled(received.key, enrolment.name, enrolment.role))
            inbox.append(received)
        return inbox

    def _hand_over(self, outcome: Outcome) -> None:
        self._transport.send(outcome.outgoing)
        for job in outcome.jobs:
            self._jobs.start(job)

    def _knows(self, key: bytes) -> bool:
        return self._dealer.hall is not None and self._dealer.hall.has_met(key)

    def _admits(self, key: bytes) -> bool:
        return self._knows(key) or self._folder.enrolment(key) is not None

    def _reply_to_pairing(self, frame: bytes, address: str) -> bytes | None:
        if (hall := self._dealer.hall) is None:
            return None
        try:
            message = pairing.decode_from_kiosk(frame)
        except wire.Malformed:
            return None
        # While pairing is open nobody waits for long, and a rehearsal's bots all come from one address.
        is_open = hall.state.setup.standing_orders.pairing_until is not None
        return wire.encode(
            self._pairings.reply(hall.state.now_ms, message, hall.knows, "" if is_open else address)
        )


def _entropy(purpose: str) -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def take_lock(folder: Folder, cleanup: ExitStack) -> bool:
    lock = filelock.FileLock(folder.lock_path("dealer"), mode=0o600)
    try:
        lock.acquire(timeout=1)
    except filelock.Timeout:
        return False
    cleanup.callback(lock.release)
    return True
