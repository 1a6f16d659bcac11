"""The backups in a hall's own folder, and which is the newest.

The daily ones are numbered in the zip's comment as they are made, since the machine's date may be wrong.
"""

import zipfile
from contextlib import suppress
from pathlib import Path

from cardhall_shared.folder import Folder


def backups_folder(folder: Folder) -> Path:
    return folder.path / "backups"


def serial_of(backup: Path) -> int:
    """0 for one from release 0.1.0, and less for one that is no use."""
    with suppress(OSError, ValueError, zipfile.BadZipFile), zipfile.ZipFile(backup) as zipped:
        return int(zipped.comment or 0)
    return -1


def daily_backups(folder: Folder) -> list[Path]:
    """Newest first."""
    found = backups_folder(folder).glob("daily-*.zip")
    return sorted(found, key=lambda each: (serial_of(each), each.name), reverse=True)


def newest_backup(folder: Folder) -> Path | None:
    daily = daily_backups(folder)
    others = set(backups_folder(folder).glob("*.zip")).difference(daily)
    whole = [each for each in (*daily[:1], *others) if serial_of(each) >= 0]
    return max(whole, key=lambda each: each.stat().st_mtime, default=None)
