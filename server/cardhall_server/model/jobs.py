"""Slow work that the hall asks for in one turn, and the results that come back in a later one."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from cardhall_server.model.deal_pool import DealTried, ProveDeal
from cardhall_server.model.hall_files import HallFiles
from cardhall_server.model.house_edges import EdgeWorkedOut, WorkOutEdge
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.stored_reports import SlowReports
from cardhall_server.settings.schema import Settings


class ReadSettings(Struct, frozen=True):
    kiosk_key: bytes


class SettingsRead(Struct, frozen=True):
    job: ReadSettings
    settings: Settings | None
    complaint: str = ""  # why there are none, or else what in them needs a restart


class UseFiles(Struct, frozen=True):
    kiosk_key: bytes
    use: Callable[[HallFiles], Any]  # called in another thread, so it must touch nothing of the hall's
    saves: bool = False  # if so, the settings are then read again


class FilesUsed(Struct, frozen=True):
    job: UseFiles
    found: Any = None
    refusal: str = ""
    read: SettingsRead | None = None


class MakeBackup(Struct, frozen=True):
    day: int
    keep: int


class BackupTried(Struct, frozen=True):
    job: MakeBackup
    complaint: str = ""


class ReadHistory(Struct, frozen=True):
    kiosk_key: bytes
    read: Callable[[SlowReports], Any]  # called in another thread, so it must touch nothing of the hall's


class HistoryRead(Struct, frozen=True):
    job: ReadHistory
    found: Any
    damage: str = ""  # why nothing could be found


Job = ReadHistory | HashPin | ProveDeal | ReadSettings | UseFiles | WorkOutEdge | MakeBackup
JobDone = HistoryRead | PinHashed | DealTried | SettingsRead | FilesUsed | EdgeWorkedOut | BackupTried
