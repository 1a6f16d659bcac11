"""What is done as each day begins, and the jobs that touch the data folder."""

import logging

from msgspec import Struct

from cardhall_server.model.changes import NewDay
from cardhall_server.model.hall_state import HallState
from cardhall_server.settings.schema import Settings

_log = logging.getLogger(__name__)

_TRY_AGAIN_MS = 3_600_000


class ReadSettings(Struct, frozen=True):
    kiosk_key: bytes


class SettingsRead(Struct, frozen=True):
    job: ReadSettings
    settings: Settings | None
    complaint: str = ""  # why there are none, or else what in them needs a restart


class MakeBackup(Struct, frozen=True):
    day: int
    keep: int


class BackupTried(Struct, frozen=True):
    job: MakeBackup
    complaint: str = ""


class DailyChores:
    def __init__(self, hall: HallState) -> None:
        self._hall = hall
        self._job: MakeBackup | None = None
        self._not_before_ms = 0

    def turn_the_day(self) -> None:
        hall, standing = self._hall, self._hall.standing_orders
        if standing.day != hall.day:
            hall.changes.new_day = NewDay(hall.day, hall.counters.last_id)
            # A new hall has nothing yet to back up.
            backed_up = standing.backed_up_day if hall.counters.last_id else hall.day
            hall.change_standing_orders(day=hall.day, backed_up_day=backed_up)

    def next_job(self) -> MakeBackup | None:
        hall, standing = self._hall, self._hall.standing_orders
        is_due = hall.settings.daily_backups and standing.backed_up_day != standing.day
        if not is_due or self._job or hall.now_ms < self._not_before_ms:
            return None
        self._job = MakeBackup(standing.day, hall.settings.daily_backups)
        return self._job

    def receive(self, tried: BackupTried) -> None:
        hall, self._job = self._hall, None
        problem = tried.complaint and f"The daily backup failed: {tried.complaint}"
        hall.note_problem("backup", problem)
        if problem:
            _log.error("%s", problem)
            self._not_before_ms = hall.now_ms + _TRY_AGAIN_MS
        else:
            hall.change_standing_orders(backed_up_day=tried.job.day)
