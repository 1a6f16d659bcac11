"""Opening the file, and refusing one that is not ours to change."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardhall_server.model.jobs import HistoryRead, ReadHistory
from cardhall_server.store.backup_files import newest_backup
from cardhall_server.store.damage import READ_FAILURES
from cardhall_server.store.errors import Unreadable
from cardhall_server.store.history import History
from cardhall_server.store.migrations import FORMAT_VERSION, format_of, migrate
from cardhall_server.store.reports import StoredReports
from cardhall_server.store.schema import APPLICATION_ID, SCHEMA
from cardhall_server.store.sqlite_version import checked_sqlite_version
from cardhall_server.store.store import Store
from cardhall_shared import limits
from cardhall_shared._syncing import put_in_place
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

# Checking every page of a larger file would slow a restart. Its live rows are checked, and `audit` reads all.
_LARGEST_CHECKED_WHOLE = 32 * 2**20
_SMALLEST_PAGE_BYTES = 512
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def open_for_writing(path: Path | None, *, check_whole: bool = False) -> sqlite3.Connection:
    """With no path, a database in memory."""
    checked_sqlite_version()
    try:
        if path is None:
            return _begin(":memory:")
        if not check_as_at_the_start(path, whole=check_whole):
            _make_new(path)
        db = _connect(path)
        migrate(db, keep_beside=path)
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"Cannot write {path} ({error}): check the disk and the folder.") from None
    return db


def check_as_at_the_start(path: Path, *, whole: bool = False) -> bool:
    """False if there is no database yet. Raises `UserError` for one that the dealer would refuse."""
    checked_sqlite_version()
    if is_there := path.exists() or _size(log_of(path)) > 0:
        _check_before_writing(path, whole or _size(path) <= _LARGEST_CHECKED_WHOLE)
    return is_there


def open_for_reading(path: Path, *, one_moment: bool = True) -> sqlite3.Connection:
    """Whether the dealer is up or down. While `one_moment` is held, the write-ahead log can only grow."""
    try:
        db = _in_todays_format(open_as_it_is(path))
    except READ_FAILURES as error:
        raise damaged(path, error) from None
    if one_moment:
        db.execute("BEGIN")
    return db


@contextmanager
def reading(path: Path, *, one_moment: bool = True) -> Iterator[Store]:
    """For a command that only reads. Whatever cannot be read is reported as damage."""
    with closing(Store(open_for_reading(path, one_moment=one_moment))) as store:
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
    checked_sqlite_version()
    if not (path.is_file() or _size(log_of(path))):
        raise UserError(f"There is no hall in {path.parent}: give the dealer's folder with --data.")
    return _open_checked(path)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def damaged(path: Path, cause: object) -> UserError:
    newest = newest_backup(Folder(path.parent))
    advice = (
        f"`cardhall restore {newest}` puts back the newest backup"
        if newest
        else "`cardhall restore` a backup"
    )
    return UserError(f"{path} is damaged ({cause}) and was left untouched: {advice}.")


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None)
    # For a new file. A move dirties five or six pages, however small, so this halves what is written.
    db.execute("PRAGMA page_size = 2048")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute(f"PRAGMA journal_size_limit = {limits.LOG_AT_REST_BYTES}")
    # Merging the log holds up every table, so it waits until the log is nearly at its full size.
    (page_bytes,) = db.execute("PRAGMA page_size").fetchone()
    db.execute(f"PRAGMA wal_autocheckpoint = {limits.LOG_AT_REST_BYTES * 9 // 10 // page_bytes}")
    # FULL syncs the log at every commit; fullfsync makes macOS mean it.
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")
    return db


def _begin(path: Path | str) -> sqlite3.Connection:
    db = _connect(path)
    db.executescript(SCHEMA)
    migrate(db)
    return db


def _make_new(path: Path) -> None:
    """Under another name until it is whole, so that an empty file always means that data was lost."""
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    _begin(draft).close()
    put_in_place(draft, path)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _check_before_writing(path: Path, whole: bool) -> None:
    """Read-only, as even closing a connection that could write may change the file."""
    with closing(_open_checked(path)) as db:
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
    # SQLite would take it for a new database, and wipe the log beside it.
    if _size(path) < _SMALLEST_PAGE_BYTES and not path.is_dir():
        raise damaged(path, "it is empty or cut short" if path.exists() else "only its log is left")
    try:
        db = _connect_read_only(path)
        application = db.execute("PRAGMA application_id").fetchone()[0]
        version = format_of(db)
        is_blank = _is_blank(db)
    except sqlite3.OperationalError as error:
        raise UserError(
            f"Cannot open {path} ({error}): check the disk, and who may use the folder."
        ) from None
    except sqlite3.Error as error:
        raise damaged(path, error) from None
    if is_blank:
        raise damaged(path, "it is empty")
    if application != APPLICATION_ID:
        raise UserError(f"{path} is not a Cardhall database: choose another folder with --data.")
    if version > FORMAT_VERSION:
        raise UserError(f"{path} is in format {version}, from a newer Cardhall: upgrade this one to open it.")
    return db


def _connect_read_only(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    db = sqlite3.connect(uri, uri=True, isolation_level=None)
    try:
        format_of(db)
    except sqlite3.OperationalError as error:
        db.close()
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise
        # On a full or read-only disk, the file that readers share cannot be made. Nor, then, can a dealer be
        # running, so do without locks, and keep the log's index in memory.
        alone = f"vfs={_NO_LOCKS}" if _size(log_of(path)) else "immutable=1"
        db = sqlite3.connect(f"{uri}&{alone}", uri=True, isolation_level=None)
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _is_blank(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone() is None
