"""A file's name lives in its folder, which must be synced too if the file is to survive a power cut."""

import errno
import os
import sys
from pathlib import Path


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    if sys.platform != "win32":  # which cannot open one
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno != errno.EINVAL:  # from a file system that does not sync folders
                raise
        finally:
            os.close(descriptor)


def make_folder(path: Path) -> Path:
    """Private, if it is new."""
    if not path.is_dir():
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        sync_folder(path.parent)
    return path


def put_in_place(draft: Path, path: Path) -> None:
    sync_file(draft)
    draft.replace(path)
    sync_folder(path.parent)
