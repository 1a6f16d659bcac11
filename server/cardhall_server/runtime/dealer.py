"""One turn of the dealer: run the hall, commit, and only then hand over what may be sent.

There is one way to recover from anything: forget the turn and load the hall from disk again. Nobody has been
told of that turn, so links simply repeat their requests.
"""

import logging
from collections.abc import Callable, Sequence

from msgspec import Struct, field

from cardhall_server.hall.broadcast import Outgoing
from cardhall_server.hall.hall import Hall, Incoming, Received
from cardhall_server.hall.open_rooms import RoomFault
from cardhall_server.hall.pairing import Pairings
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.jobs import Job
from cardhall_server.model.problems import Problems
from cardhall_server.settings.schema import Settings
from cardhall_server.store.damage import guarded
from cardhall_server.store.errors import StoreError
from cardhall_server.store.store import Store

_log = logging.getLogger(__name__)

# The loop turns at least once a second. A longer gap is a stalled or sleeping machine, and is not game time.
_LONGEST_STEP_MS = 1500
_RETRY_STORE_MS = 1000
_PRUNE_EVERY_MS = 50


class Outcome(Struct, frozen=True):
    outgoing: list[Outgoing] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)


class Dealer:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        entropy: Entropy,
        pairings: Pairings,
        unix_time: Callable[[], float],
    ) -> None:
        self.hall: Hall | None = None
        self.settings = settings
        self.problems = Problems()
        self._store = store
        self._entropy = entropy
        self._pairings = pairings
        self._unix_time = unix_time
        self._last_turn_ms = 0
        self._retry_ms = 0
        self._prune_ms: int | None = None  # when the next batch is due, once pruning has begun
        self._pruned = 0, 0  # on what day, keeping how many
        self._tables_opened = False
        self._suspended: set[int] = set()
        self._to_turn_down: list[Received] = []

    def start(self, now_ms: int) -> Outcome:
        """Loads the hall. Unlike a turn, it raises `StoreError`."""
        while True:
            saved = self._store.load()
            saved.resting = guarded(saved.resting, self.problems)
            self.hall = hall = Hall(
                self.settings,
                saved,
                self._entropy,
                self._pairings,
                guarded(self._store.history, self.problems),
                guarded(self._store.reports, self.problems),
                self._unix_time(),
                self.problems,
            )
            self._last_turn_ms = now_ms
            try:
                # A suspended table stays shut until the dealer itself is started again.
                hall.resume(self._suspended, open_tables=not self._tables_opened)
                for received in self._to_turn_down:
                    hall.turn_down(received, "The dealer hit a fault, so that was not done.")
                outcome = self._commit(hall)
            except RoomFault as fault:
                if fault.room in self._suspended:
                    raise
                self._suspend(fault)
            else:
                self._tables_opened, self._suspended, self._to_turn_down = True, set(), []
                return outcome

    def wait_ms(self, now_ms: int) -> int:
        """How long the loop may sleep if nothing arrives."""
        if self.hall is None:
            return max(0, self._retry_ms - now_ms)
        due_ms = self._last_turn_ms + self.hall.next_due_ms() - self.hall.state.now_ms
        return max(0, min(due_ms, self._prune_ms or due_ms) - now_ms)

    def turn(self, now_ms: int, inbox: Sequence[Incoming]) -> Outcome:
        try:
            if self.hall is None:
                return self.start(now_ms) if now_ms >= self._retry_ms else Outcome()
            return self._play(self.hall, now_ms, inbox)
        except StoreError as error:
            _log.error("Nothing can be stored, so play has stopped until it can: %s", error)
            self.problems.note(
                "stopped",
                f"Play stopped today, as nothing could be stored ({error}).",
                "Check the dealer's disk, and back up to a stick with `cardhall backup --to`.",
            )
            self.hall, self._retry_ms = None, now_ms + _RETRY_STORE_MS
            return Outcome()

    def prune(self, now_ms: int) -> None:
        """Between turns, a batch of old history goes, until the day's share has gone."""
        hall, keep_days = self.hall, self.settings.history_days
        if self._prune_ms and now_ms < self._prune_ms:
            return
        self._prune_ms = None
        if hall is None or (hall.state.time.day, keep_days) == self._pruned:
            return
        try:
            if keep_days and self._store.prune(keep_days, min(hall.rooms.tournaments, default=None)):
                self._prune_ms = now_ms + _PRUNE_EVERY_MS
                return
        except StoreError as error:
            self.problems.note(
                "pruning",
                f"Old history could not be deleted today ({error}).",
                "Check the dealer's disk, and run `cardhall audit`.",
            )
        else:
            self.problems.clear("pruning")
        self._pruned = hall.state.time.day, keep_days

    def _play(self, hall: Hall, now_ms: int, inbox: Sequence[Incoming]) -> Outcome:
        step_ms = min(max(0, now_ms - self._last_turn_ms), _LONGEST_STEP_MS)
        self._last_turn_ms = now_ms
        incoming = None
        try:
            hall.advance(step_ms, self._unix_time())
            for incoming in inbox:
                hall.receive(incoming)
            incoming = None
            return self._commit(hall)
        except RoomFault as fault:
            self._suspend(fault)
        except Exception:
            if not isinstance(incoming, Received):
                raise
            _log.exception("A message caused a fault, and was turned down.")
            self._to_turn_down.append(incoming)
        return self.start(now_ms)

    def _commit(self, hall: Hall) -> Outcome:
        outcome = Outcome(*hall.conclude())
        if hall.changes:
            self._store.commit(hall.changes)
            hall.changes.clear()
        self.settings = hall.state.settings
        return outcome

    def _suspend(self, fault: RoomFault) -> None:
        _log.error("Room %d is suspended, and its stakes go back.", fault.room, exc_info=fault)
        self.problems.note(
            "fault",
            "A game hit a fault today and was stopped, and its stakes went back.",
            "If a table is missing, `cardhall admin reload` opens it. The dealer's log has the details.",
        )
        self._suspended.add(fault.room)
