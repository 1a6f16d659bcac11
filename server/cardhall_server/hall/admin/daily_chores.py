"""What is done as each day begins: marking its start in the history, and the daily backup."""

from dataclasses import dataclass

from cardhall_server.model.changes import Changes, NewDay
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.jobs import BackupTried, MakeBackup
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Counters

_TRY_AGAIN_MS = 3_600_000
_TOLD_FOR_THE_DAY = ("stopped", "fault")


@dataclass
class DailyChores:
    time: HallTime
    setup: Setup
    counters: Counters
    changes: Changes
    _is_backing_up: bool = False
    _not_before_ms: int = 0

    def turn_the_day(self) -> None:
        today, standing = self.time.day, self.setup.standing_orders
        if standing.day != today:
            self.changes.new_day = NewDay(today, self.counters.last_id)
            for topic in _TOLD_FOR_THE_DAY:
                self.setup.problems.clear(topic)
            # A new hall has nothing yet to back up.
            backed_up = standing.backed_up_day if self.counters.last_id else today
            self.setup.change_standing_orders(day=today, backed_up_day=backed_up)

    def next_job(self) -> MakeBackup | None:
        keep, standing = self.setup.settings.daily_backups, self.setup.standing_orders
        is_due = keep and standing.backed_up_day != standing.day
        if not is_due or self._is_backing_up or self.time.now_ms < self._not_before_ms:
            return None
        self._is_backing_up = True
        return MakeBackup(standing.day, keep)

    def receive(self, tried: BackupTried) -> None:
        self._is_backing_up = False
        if tried.complaint:
            what = f"The daily backup failed: {tried.complaint}"
            self.setup.problems.note(
                "backup", what, "Until that is mended, back up to a stick with `cardhall backup --to`."
            )
            self._not_before_ms = self.time.now_ms + _TRY_AGAIN_MS
        else:
            self.setup.problems.clear("backup")
            self.setup.change_standing_orders(backed_up_day=tried.job.day)
