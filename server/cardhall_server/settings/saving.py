"""Writes hall.toml: whole or not at all, never over an edit that its writer has not seen, and undoably."""

import hashlib
from collections.abc import Collection
from pathlib import Path

import msgspec

from cardhall_server.settings.file import check_text, settings_in, text_of
from cardhall_server.settings.schema import Settings
from cardhall_shared.errors import Refused, UserError
from cardhall_shared.folder import Folder, write_whole
from cardhall_shared.logos import logo_name
from cardhall_shared.mistakes import Mistake
from cardhall_shared.protocol.settings import CHANGED_MEANWHILE
from cardhall_shared.typed_input import Reading

Keys = Collection[str] | None  # those of the top level that someone may change; None for all


class _LastSave(msgspec.Struct, frozen=True):
    key: str
    before: str  # the whole text
    after: str  # a revision


class Draft:
    """The file as it is now, for one look or one change. Raises `Refused` or `UserError`."""

    def __init__(self, folder: Folder, path: Path, revision: str | None = None) -> None:
        self._folder, self._path = folder, path
        self._last_save = folder.path / "last-save.json"
        self._text = self._read()
        reading = check_text(self._text)
        if reading.value is None:
            raise UserError(f"{path} was edited by hand, and must be mended first: {reading.mistakes[0]}.")
        self.settings, self.warnings = reading.value, reading.warnings
        self.revision = _revision_of(self._text)
        if revision not in (None, self.revision):
            raise Refused(CHANGED_MEANWHILE)

    @property
    def undoable(self) -> str | None:
        """The key of the last save."""
        return last.key if (last := self._undoable_save()) else None

    def mistakes_in(self, key: str, value: str) -> list[Mistake]:
        return self._edited(key, value).mistakes

    def change(self, key: str, value: str, allowed: Keys) -> None:
        if (edited := self._edited(key, value)).value is None:
            raise UserError(" ".join(f"{mistake}." for mistake in edited.mistakes[:3]))
        if edited.value != self._text:
            before, settings = self._text, self._write(edited.value, allowed)
            last = _LastSave(key, before, _revision_of(edited.value))
            write_whole(self._last_save, msgspec.json.encode(last))
            for logo in self._folder.logos.glob("*"):
                if logo.name not in (settings.logo, self.settings.logo):
                    logo.unlink()

    def change_logo(self, data: bytes) -> None:
        name = logo_name(data)
        self._folder.create()
        write_whole(self._folder.logos / name, data)
        self.change("logo", f'"{name}"', None)

    def undo(self, allowed: Keys) -> None:
        if (last := self._undoable_save()) is None:
            raise Refused("There is no save to go back from, or the file has been edited since.")
        self._write(last.before, allowed)

    def _undoable_save(self) -> _LastSave | None:
        try:
            last = msgspec.json.decode(self._last_save.read_bytes(), type=_LastSave)
        except (OSError, msgspec.DecodeError):
            return None
        return last if last.after == self.revision else None

    def _edited(self, key: str, value: str) -> Reading[str]:
        from cardhall_server.settings.editing import edit  # most nights, nobody needs tomlkit in memory

        return edit(self._text, key, value)

    def _read(self) -> str:
        """A hall whose file has gone is running on the last good copy, and that is what its staff see."""
        paths = (self._path, self._folder.last_good_settings)
        return next((text_of(path) for path in paths if path.exists()), "")

    def _write(self, text: str, allowed: Keys) -> Settings:
        settings = settings_in(text, self._path)[0]
        barred = [key for key in Settings.__struct_fields__ if allowed is not None and key not in allowed]
        if any(getattr(settings, key) != getattr(self.settings, key) for key in barred):
            raise Refused("That setting can be changed only on the dealer's own machine.")
        if (
            settings.logo not in ("", self.settings.logo)
            and not (self._folder.logos / settings.logo).exists()
        ):
            raise Refused("The dealer does not have that logo. Send the picture again.")
        if self._read() != self._text:
            raise Refused(CHANGED_MEANWHILE)
        path, mode = self._path.resolve(), 0o600
        if path.exists():
            mode = path.stat().st_mode & 0o777
            text = text.replace("\n", "\r\n") if b"\r" in path.read_bytes() else text
        write_whole(path, text.encode(), mode=mode)
        return settings


def _revision_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
