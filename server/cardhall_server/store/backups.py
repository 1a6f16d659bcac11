"""A backup is one zip: the database as of one moment, the dealer's key, the settings and the logo.

The dealer makes the daily one in a process of its own, so that play is not held up. For the same
reason, files are written and removed in steps: the dealer's sync waits for all that is queued.
"""

import errno
import os
import shutil
import sqlite3
import stat
import time
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from cardhall_server.store.backup_files import backups_folder, daily_backups, serial_of
from cardhall_server.store.database import damaged, log_of, open_as_it_is
from cardhall_server.store.history import History
from cardhall_server.store.scratch import scratch_in, sweep
from cardhall_shared import limits
from cardhall_shared._syncing import make_folder, put_in_place
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

DATABASE, LOG, KEY, SETTINGS = "hall.sqlite3", "hall.sqlite3-wal", "dealer.key", "hall.toml"
LAST_GOOD_SETTINGS, LOGOS = "last-good.toml", "logos/"

_STEP_BYTES = 2**20


def write_backup(folder: Folder, out: IO[bytes], beside: Path | None = None, serial: int = 0) -> None:
    """It only reads the hall, so the dealer may be up or down, and its disk full or read-only."""
    with (
        _one_moment(folder, beside or backups_folder(folder)) as files,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped,
    ):
        for name, file in files.items():
            with zipped.open(name, "w", force_zip64=True) as packed:
                while step := file.read(_STEP_BYTES):
                    packed.write(step)
                    _take_a_step(out, folder)
        # Undated, as a zip cannot hold a date before 1980 and a machine with no battery may think it 1970.
        with zipped.open(KEY, "w") as packed:
            packed.write(folder.secret("dealer"))
        for name, path in ((SETTINGS, folder.settings), (LAST_GOOD_SETTINGS, folder.last_good_settings)):
            if path.is_file():
                zipped.write(path, name)
        for logo in folder.logos.glob("*"):
            with suppress(FileNotFoundError):  # replaced meanwhile
                zipped.write(logo, LOGOS + logo.name)
        zipped.comment = b"%d" % serial


def save_backup(folder: Folder, path: Path, serial: int = 0) -> None:
    """A file of that name is only ever a whole backup."""
    try:
        if is_ours := path.parent == backups_folder(folder):
            make_folder(path.parent)
        sweep(path.parent, is_ours=is_ours)
        with scratch_in(path.parent) as scratch:
            (draft := scratch / "backup").touch(mode=0o600)
            with draft.open("wb") as out:
                write_backup(folder, out, path.parent, serial)
            put_in_place(draft, path)
    except OSError as error:
        raise UserError(f"Cannot write {path} ({error.strerror}): check the disk and the folder.") from None


def save_daily_backup(folder: Folder, date: str, keep: int) -> None:
    newest = backups_folder(folder) / f"daily-{date}.zip"
    others = [each for each in daily_backups(folder) if each != newest]
    # After a restore the hall is due its backup again, and today's is newer than the hall.
    if serial_of(newest) < 0:
        save_backup(folder, newest, 1 + max([0, *map(serial_of, others[:1])]))
    for old in others[keep - 1 :]:
        with scratch_in(old.parent) as scratch, old.replace(scratch / "old").open("r+b") as file:
            _empty(file)


@contextmanager
def _one_moment(folder: Folder, beside: Path) -> Iterator[dict[str, IO[bytes]]]:
    """The files that hold it, by name: a copy if there is room for one, or else the hall's own."""
    with ExitStack() as cleanup:
        try:
            db = cleanup.enter_context(closing(open_as_it_is(folder.database)))
            # Outside a transaction, the copy would start again at each of the dealer's commits.
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            if scratch := _room_for_a_copy(db, beside, cleanup):
                files = {DATABASE: _copy(db, folder, scratch, cleanup)}
                db.close()
            else:
                _check(db, folder)
                files = _as_they_lie(folder, cleanup)
        except sqlite3.OperationalError as error:
            raise UserError(f"Cannot copy {folder.database} ({error}): check the disk.") from None
        except sqlite3.Error as error:
            raise damaged(folder.database, error) from None
        yield files


def _room_for_a_copy(db: sqlite3.Connection, beside: Path, cleanup: ExitStack) -> Path | None:
    """And for the zip, which is no larger."""
    (size,) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
    with suppress(OSError):
        sweep(make_folder(beside))
        if shutil.disk_usage(beside).free > 2 * size + limits.DISK_KEPT_FOR_PLAY_BYTES:
            return cleanup.enter_context(scratch_in(beside))
    return None


def _copy(db: sqlite3.Connection, folder: Folder, scratch: Path, cleanup: ExitStack) -> IO[bytes]:
    snapshot = cleanup.enter_context((scratch / DATABASE).open("w+b", buffering=0))
    cleanup.callback(_empty, snapshot)
    with closing(sqlite3.connect(snapshot.name)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        pages = _STEP_BYTES // db.execute("PRAGMA page_size").fetchone()[0]
        db.backup(copy, pages=pages, progress=lambda *_: _take_a_step(snapshot, folder))
        db.rollback()
        _check(copy, folder)
    return snapshot


def _as_they_lie(folder: Folder, cleanup: ExitStack) -> dict[str, IO[bytes]]:
    """While a reader is open, the log keeps every page that changes in the file. So it is read second."""
    paths = {DATABASE: folder.database, LOG: log_of(folder.database)}
    return {name: cleanup.enter_context(path.open("rb")) for name, path in paths.items() if path.is_file()}


def _check(db: sqlite3.Connection, folder: Folder) -> None:
    """Or a damaged hall would push its good backups out, one a day."""
    if finding := next(History(db).damage(), None):
        raise damaged(folder.database, finding.splitlines()[-1])


def _take_a_step(file: IO[bytes], folder: Folder) -> None:
    """Only the hall's own disk needs looking after."""
    status = os.fstat(file.fileno())
    if stat.S_ISREG(status.st_mode) and status.st_dev == folder.database.stat().st_dev:
        if shutil.disk_usage(folder.path).free < limits.DISK_KEPT_FOR_PLAY_BYTES:
            raise OSError(errno.ENOSPC, "the room that is left on the disk is kept for play")
        _let_the_disk_catch_up(file)


def _empty(file: IO[bytes]) -> None:
    for size in reversed(range(0, file.seek(0, os.SEEK_END), _STEP_BYTES)):
        file.truncate(size)
        _let_the_disk_catch_up(file)


def _let_the_disk_catch_up(file: IO[bytes]) -> None:
    file.flush()
    began = time.monotonic()
    os.fsync(file.fileno())
    time.sleep(time.monotonic() - began)
