"""Tells the staff of trouble with the dealer's disk before it stops play."""

import shutil
from contextlib import suppress

from cardhall_server.model.problems import Problems
from cardhall_server.store.database import log_of
from cardhall_shared import limits
from cardhall_shared.folder import Folder

_EVERY_MS = 60_000
_NEARLY_FULL_BYTES = 3 * limits.DISK_KEPT_FOR_PLAY_BYTES
_LONG_LOG_BYTES = 16 * limits.LOG_AT_REST_BYTES


class DiskWatch:
    def __init__(self, folder: Folder, problems: Problems) -> None:
        self._folder, self._problems = folder, problems
        self._due_ms = 0

    def look(self, now_ms: int) -> None:
        if now_ms >= self._due_ms:
            self._due_ms = now_ms + _EVERY_MS
            with suppress(OSError):  # a disk that has gone is reported by the store
                self._look_at_the_room_left()
                self._look_at_the_log()

    def _look_at_the_room_left(self) -> None:
        if shutil.disk_usage(self._folder.path).free < _NEARLY_FULL_BYTES:
            self._problems.note(
                "disk",
                "The dealer's disk is nearly full, and play will stop once it is.",
                "Move old backups off it, or lower daily_backups or history_days in hall.toml.",
            )
        else:
            self._problems.clear("disk")

    def _look_at_the_log(self) -> None:
        if log_of(self._folder.database).stat().st_size > _LONG_LOG_BYTES:
            self._problems.note(
                "log",
                "Another program is holding the database open, so its log keeps growing.",
                "Close that program, which may be a paused `cardhall audit`. The space then comes back.",
            )
        else:
            self._problems.clear("log")
