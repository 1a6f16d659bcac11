"""What the hall may ask of the files in its folder. It does so in a job, as a disk may be slow."""

from collections.abc import Collection
from typing import Protocol

from cardhall_server.settings.schema import Settings
from cardhall_shared.mistakes import Mistake
from cardhall_shared.protocol.history import Backups


class SettingsDraft(Protocol):
    """hall.toml as it is now. `allowed` has the keys of its top level that may change, or is None for all."""

    settings: Settings
    warnings: list[Mistake]
    revision: str

    @property
    def undoable(self) -> str | None: ...
    def mistakes_in(self, key: str, value: str) -> list[Mistake]: ...
    def change(self, key: str, value: str, allowed: Collection[str] | None) -> None: ...
    def change_logo(self, data: bytes) -> None: ...
    def undo(self, allowed: Collection[str] | None) -> None: ...


class HallFiles(Protocol):
    def draft(self, revision: str | None = None) -> SettingsDraft: ...
    def logo(self, name: str) -> bytes: ...
    def backups(self, keep: int) -> Backups: ...
