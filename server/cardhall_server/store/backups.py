"""A backup is one zip file: the database as of one moment, the dealer's key, and the settings.

The dealer makes the daily one in a process of its own, so that play is not held up. For the same
reason, the copy is written and removed in steps: the dealer's sync waits for all that is queued.
"""

import os
import shutil
import sqlite3
import stat
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path
from typing import IO

from cardhall_server.store.database import damaged, open_as_it_is
from cardhall_server.store.history import History
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

DATABASE, KEY, SETTINGS = "hall.sqlite3", "dealer.key", "hall.toml"

# A backup that a power cut interrupted leaves its drafts behind.
_ABANDONED_AFTER_S = 3600
_STEP_BYTES = 2**20


def backups_folder(folder: Folder) -> Path:
    (path := folder.path / "backups").mkdir(mode=0o700, exist_ok=True)
    return path


def write_backup(folder: Folder, out: IO[bytes]) -> None:
    """It only reads the hall, so the dealer may be up or down."""
    with (
        tempfile.TemporaryDirectory(prefix="unfinished-", dir=backups_folder(folder)) as scratch,
        Path(scratch, DATABASE).open("w+b", buffering=0) as snapshot,
    ):
        _copy_database(folder, snapshot)
        _zip(folder, snapshot, out)
        for size in reversed(range(0, snapshot.tell(), _STEP_BYTES)):
            snapshot.truncate(size)
            _let_the_disk_catch_up(snapshot)


def _zip(folder: Folder, snapshot: IO[bytes], out: IO[bytes]) -> None:
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
        with zipped.open(DATABASE, "w", force_zip64=True) as packed:
            while step := snapshot.read(_STEP_BYTES):
                packed.write(step)
                _let_the_disk_catch_up(out)
        zipped.writestr(KEY, folder.secret("dealer"))
        if folder.settings.is_file():
            zipped.write(folder.settings, SETTINGS)


def _copy_database(folder: Folder, snapshot: IO[bytes]) -> None:
    try:
        with closing(sqlite3.connect(snapshot.name)) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            with closing(open_as_it_is(folder.database)) as db:
                # Outside a transaction, the copy would start again at each of the dealer's commits.
                db.execute("BEGIN")
                db.execute("SELECT count(*) FROM sqlite_master").fetchall()
                pages = _STEP_BYTES // db.execute("PRAGMA page_size").fetchone()[0]
                db.backup(copy, pages=pages, progress=lambda *_: _let_the_disk_catch_up(snapshot))
            # Or a damaged hall would push its good backups out, one a day.
            if finding := next(History(copy).damage(), None):
                raise damaged(folder.database, finding.splitlines()[-1])
    except sqlite3.OperationalError as error:
        raise UserError(f"Cannot copy {folder.database} ({error}): check the disk.") from None
    except sqlite3.Error as error:
        raise damaged(folder.database, error) from None


def _let_the_disk_catch_up(file: IO[bytes]) -> None:
    if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        file.flush()
        began = time.monotonic()
        os.fsync(file.fileno())
        time.sleep(time.monotonic() - began)


def save_backup(folder: Folder, path: Path) -> None:
    """A file of that name is only ever a whole backup."""
    try:
        descriptor, draft = tempfile.mkstemp(prefix="unfinished-", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as out:
                write_backup(folder, out)
                out.flush()
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path} ({error.strerror}): check the disk and the folder.") from None


def save_daily_backup(folder: Folder, date: str, keep: int) -> None:
    newest = backups_folder(folder) / f"daily-{date}.zip"
    # After a restore the hall is due its backup again, and today's is newer than the hall.
    if not newest.exists():
        save_backup(folder, newest)
    for leftover in newest.parent.glob("unfinished-*"):
        if leftover.stat().st_mtime < newest.stat().st_mtime - _ABANDONED_AFTER_S:
            (shutil.rmtree if leftover.is_dir() else os.unlink)(leftover)
    others = sorted(set(newest.parent.glob("daily-*.zip")) - {newest}, reverse=True)
    for old in others[keep - 1 :]:
        old.unlink()
