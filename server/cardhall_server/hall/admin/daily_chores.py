"""What is done as each day begins, and the errands that touch the data folder."""

import logging

from msgspec import Struct

from cardhall_server.model.changes import NewDay
from cardhall_server.model.hall_state import House
from cardhall_server.settings.schema import Settings

_log = logging.getLogger(__name__)

_TRY_AGAIN_MS = 3_600_000


class ReadSettings(Struct, frozen=True):
    kiosk_key: bytes


class SettingsRead(Struct, frozen=True):
    errand: ReadSettings
    settings: Settings | None
    complaint: str = ""  # why there are none, or else what in them needs a restart


class MakeBackup(Struct, frozen=True):
    day: int
    keep: int


class BackupTried(Struct, frozen=True):
    errand: MakeBackup
    complaint: str = ""


class Upkeep:
    def __init__(self, house: House) -> None:
        self._house = house
        self._errand: MakeBackup | None = None
        self._not_before_ms = 0

    def turn_the_day(self) -> None:
        house, standing = self._house, self._house.standing_orders
        if standing.day != house.day:
            house.changes.new_day = NewDay(house.day, house.counters.last_id)
            # A new hall has nothing yet to back up.
            backed_up = standing.backed_up_day if house.counters.last_id else house.day
            house.change_standing_orders(day=house.day, backed_up_day=backed_up)

    def next_errand(self) -> MakeBackup | None:
        house, standing = self._house, self._house.standing_orders
        is_due = house.settings.daily_backups and standing.backed_up_day != standing.day
        if not is_due or self._errand or house.now_ms < self._not_before_ms:
            return None
        self._errand = MakeBackup(standing.day, house.settings.daily_backups)
        return self._errand

    def receive(self, tried: BackupTried) -> None:
        house, self._errand = self._house, None
        problem = tried.complaint and f"The daily backup failed: {tried.complaint}"
        house.note_problem("backup", problem)
        if problem:
            _log.error("%s", problem)
            self._not_before_ms = house.now_ms + _TRY_AGAIN_MS
        else:
            house.change_standing_orders(backed_up_day=tried.errand.day)
