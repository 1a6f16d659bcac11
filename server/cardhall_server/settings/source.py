"""Where a hall's settings come from: its file or, if that is bad at the start, the last good copy."""

import threading
from contextlib import suppress
from pathlib import Path

from cardhall_server.settings.file import settings_in, text_of
from cardhall_server.settings.schema import Settings
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.mistakes import Mistake
from cardhall_shared.protocol.reports import Problem

_LISTED_MISTAKES = 3


class SettingsSource:
    """For the dealer. Any thread may use it."""

    def __init__(self, folder: Folder, config: Path | None) -> None:
        self._folder, self._config = folder, config
        self._path = config or folder.settings
        self._lock = threading.RLock()
        self._text = ""  # of the settings in force
        self._warnings: list[Mistake] = []
        self._has_started = self._has_fallen_back = False
        self._not_kept = ""
        self._stamp: object = ()
        self.problems: list[Problem] = []  # with the file as last seen, and with what is in force

    def read(self) -> Settings:
        """Only the start can do without a file, or with a bad one. Raises `UserError`."""
        with self._lock:
            if self._has_started:
                settings = self._take(text_of(self._path))
                self._keep()
                return settings
            try:
                return self._take(text_of(self._path) if self._config or self._path.is_file() else "")
            except UserError as error:
                with suppress(UserError):
                    settings = self._take(text_of(self._folder.last_good_settings))
                    self._has_fallen_back = True
                    return settings
                raise error

    def note_start(self) -> None:
        """Until now the folder may have been another dealer's."""
        with self._lock:
            self._has_started = True
            self._keep()

    def look(self) -> None:
        """Reads the file only if it has changed."""
        with self._lock:
            if (stamp := _stamp_of(self._path)) != self._stamp:
                self._stamp, self.problems = stamp, self._find_problems(is_there=stamp is not None)

    def _take(self, text: str) -> Settings:
        settings, self._warnings = settings_in(text, self._path)
        self._text, self._has_fallen_back = text, False
        return settings

    def _keep(self) -> None:
        try:
            self._folder.keep_good_settings(self._text, self._config)
            self._not_kept = ""
        except (UserError, OSError) as error:
            self._not_kept = str(error)
        self._stamp = ()
        self.look()

    def _find_problems(self, *, is_there: bool) -> list[Problem]:
        found = {each.topic: each for each in _of_warnings(self._path, self._warnings)}
        if self._has_fallen_back:
            what = "The hall started on its last good settings."
            found["settings"] = Problem("settings", what, "Run `cardhall admin reload`, or restart it.")
        if is_there or self._config:
            found |= {each.topic: each for each in _in_file(self._path, self._folder)}
        elif self._text:
            what = f"{self._path} has gone, so the dealer will next start on the defaults."
            found["settings"] = Problem("settings", what, f"Copy {self._folder.last_good_settings} there.")
        if self._not_kept:
            found["kept"] = Problem("last good settings", "No copy of the settings is kept.", self._not_kept)
        return list(found.values())


def problems_in(folder: Folder) -> list[Problem]:
    """For a command, with the dealer up or down. The topic of a mistake is "settings"."""
    config = folder.config()
    return _in_file(config or folder.settings, folder) if config or folder.settings.is_file() else []


def _in_file(path: Path, folder: Folder) -> list[Problem]:
    try:
        return _of_warnings(path, settings_in(text_of(path), path)[1])
    except UserError as error:
        first, *more = str(error).split("\n")
    listed = [first, *(line.removeprefix(f"{path}: ") for line in more[: _LISTED_MISTAKES - 1])]
    if unlisted := len(more) + 1 - len(listed):
        listed.append(f"`cardhall config` lists {unlisted} more.")
    advice = "Mend it, or the dealer will not start."
    if folder.last_good_settings.is_file():
        advice = "The hall keeps to its last good settings. Mend the file, then run `cardhall admin reload`."
    return [Problem("settings", " ".join(listed), advice)]


def _of_warnings(path: Path, warnings: list[Mistake]) -> list[Problem]:
    advice = "After a change, run `cardhall admin reload`."
    return [Problem(f"settings {each.key}", f"{path.name}: {each}.", advice) for each in warnings]


def _stamp_of(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
