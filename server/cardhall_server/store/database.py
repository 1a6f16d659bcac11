"""Opening the file, and refusing one that is not ours to change."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardhall_server.model.jobs import HistoryRead, ReadHistory
from cardhall_server.store.damage import READ_FAILURES
from cardhall_server.store.errors import Unreadable
from cardhall_server.store.history import History
from cardhall_server.store.migrations import FORMAT_VERSION, format_of, migrate
from cardhall_server.store.reports import StoredReports
from cardhall_server.store.schema import APPLICATION_ID, SCHEMA
from cardhall_server.store.store import Store
from cardhall_shared.errors import UserError

# Checking every page of a larger file would slow a restart. Its live rows are checked, and `audit` reads all.
_LARGEST_CHECKED_WHOLE = 32 * 2**20


def open_for_writing(path: Path | None, *, check_whole: bool = False) -> sqlite3.Connection:
    """With no path, a database in memory."""
    if path and path.exists():
        _check_before_writing(path, check_whole or path.stat().st_size <= _LARGEST_CHECKED_WHOLE)
    try:
        if path:
            path.touch(mode=0o600)
        db = sqlite3.connect(path or ":memory:", isolation_level=None)
        # For a new file. A move dirties five or six pages, however small, so this halves what is written.
        db.execute("PRAGMA page_size = 2048")
        db.execute("PRAGMA journal_mode = WAL")
        # FULL syncs the log at every commit; fullfsync makes macOS mean it.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")
        if is_new := _is_blank(db):
            db.executescript(SCHEMA)
        migrate(db, keep_beside=None if is_new else path)
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"Cannot write {path} ({error}): check the disk and the folder.") from None
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """One unchanging view of the data, whether the dealer is up or down."""
    try:
        db = _in_todays_format(open_as_it_is(path))
    except READ_FAILURES as error:
        raise damaged(path, error) from None
    db.execute("BEGIN")
    return db


@contextmanager
def reading(path: Path) -> Iterator[Store]:
    """For a command that only reads. Whatever cannot be read is reported as damage."""
    with closing(Store(open_for_reading(path))) as store:
        try:
            yield store
        except (*READ_FAILURES, Unreadable) as error:
            raise damaged(path, error) from None


def read_history(path: Path, job: ReadHistory) -> HistoryRead:
    """On a connection of its own, for a thread beside the loop."""
    try:
        with closing(open_for_reading(path)) as db:
            return HistoryRead(job, job.read(StoredReports(db)))
    except (*READ_FAILURES, UserError) as error:
        return HistoryRead(job, None, str(error))


def open_as_it_is(path: Path) -> sqlite3.Connection:
    """Read-only, and perhaps in an older format."""
    db = _open_checked(path) if path.is_file() else None
    if db is None or _is_blank(db):
        raise UserError(f"There is no hall in {path.parent}: give the dealer's folder with --data.")
    return db


def damaged(path: Path, cause: object) -> UserError:
    return UserError(f"{path} is damaged ({cause}) and was left untouched: `cardhall restore` a backup.")


def _check_before_writing(path: Path, whole: bool) -> None:
    """Read-only, as even closing a connection that could write may change the file."""
    with closing(_open_checked(path)) as db:
        if _is_blank(db):
            return
        try:
            if whole and (finding := next(History(db).damage(), None)):
                raise Unreadable(finding.splitlines()[-1])
            with closing(_in_todays_format(db)) as current:
                Store(current).load()
        except (*READ_FAILURES, Unreadable) as error:
            raise damaged(path, error) from None


def _in_todays_format(db: sqlite3.Connection) -> sqlite3.Connection:
    """An older file is left as it is, and read through a temporary copy."""
    if format_of(db) == FORMAT_VERSION:
        return db
    copy = sqlite3.connect("", isolation_level=None)
    with closing(db):
        db.backup(copy)
    migrate(copy)
    return copy


def _open_checked(path: Path) -> sqlite3.Connection:
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
        application = db.execute("PRAGMA application_id").fetchone()[0]
        version = format_of(db)
        is_blank = _is_blank(db)
    except sqlite3.OperationalError as error:
        raise UserError(
            f"Cannot open {path} ({error}): check the disk, and who may use the folder."
        ) from None
    except sqlite3.Error as error:
        raise damaged(path, error) from None
    if application != APPLICATION_ID and not is_blank:
        raise UserError(f"{path} is not a Cardhall database: choose another folder with --data.")
    if version > FORMAT_VERSION:
        raise UserError(f"{path} is in format {version}, from a newer Cardhall: upgrade this one to open it.")
    return db


def _is_blank(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone() is None
