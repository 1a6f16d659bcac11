"""Does the hall's jobs on the files in its folder."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from cardhall_server.model.jobs import FilesUsed, ReadSettings, SettingsRead, UseFiles
from cardhall_server.settings.saving import Draft
from cardhall_server.store.backup_files import backups_folder, serial_of
from cardhall_shared import limits
from cardhall_shared.errors import Refused, UserError
from cardhall_shared.folder import Folder
from cardhall_shared.logos import logo_name
from cardhall_shared.protocol.history import Backup, Backups


class FolderFiles:
    def __init__(self, folder: Folder, reread: Callable[[ReadSettings], SettingsRead]) -> None:
        self._folder, self._reread = folder, reread

    def run(self, job: UseFiles) -> FilesUsed:
        try:
            found = job.use(self)
        except Refused as refused:
            return FilesUsed(job, refusal=refused.reason)
        except (UserError, OSError) as error:
            return FilesUsed(job, refusal=str(error))
        return FilesUsed(job, found, read=self._reread(ReadSettings(job.kiosk_key)) if job.saves else None)

    def draft(self, revision: str | None = None) -> Draft:
        return Draft(self._folder, self._folder.config() or self._folder.settings, revision)

    def logo(self, name: str) -> bytes:
        with suppress(OSError, Refused), (self._folder.logos / name).open("rb") as file:
            if logo_name(data := file.read(limits.LOGO_BYTES + 1)) == name:
                return data
        raise Refused("The dealer does not have that logo. Send the picture again.")

    def backups(self, keep: int) -> Backups:
        files = [(path.stat(), path) for path in backups_folder(self._folder).glob("*.zip")]
        newest = sorted(files, key=lambda each: each[0].st_mtime, reverse=True)[: limits.LISTED_BACKUPS]
        listed = [
            Backup(
                path.name,
                f"{datetime.fromtimestamp(status.st_mtime):%Y-%m-%d %H:%M}",
                status.st_size,
                serial_of(path) >= 0,
            )
            for status, path in newest
        ]
        return Backups(tuple(listed), keep, shutil.disk_usage(self._folder.path).free)
