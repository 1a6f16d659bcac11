"""Folders for work in progress. Each is locked while in use, so one that a kill left behind can be told."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

_PREFIX, _LOCK = "unfinished-", "cardhall.lock"
_UNLOCKED_FOR_S = 3600


@contextmanager
def scratch_in(parent: Path) -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent) as scratch,
        filelock.FileLock(Path(scratch, _LOCK), mode=0o600),
    ):
        yield Path(scratch)


def sweep(parent: Path, *, is_ours: bool = False) -> None:
    """Removes what was abandoned. In a folder that `is_ours`, that includes drafts with no lock."""
    for leftover in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # a lock that is held raises one too
            if (leftover / _LOCK).is_file():
                with filelock.FileLock(leftover / _LOCK, timeout=0):
                    pass
                shutil.rmtree(leftover)
            elif is_ours and abs(time.time() - leftover.stat().st_mtime) > _UNLOCKED_FOR_S:
                (shutil.rmtree if leftover.is_dir() else Path.unlink)(leftover)
