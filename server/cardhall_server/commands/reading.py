"""What `audit` and `export` share: read-only access, and a progress bar."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from cardhall_server.records import StoredGame
from cardhall_server.store.database import damaged, open_for_reading
from cardhall_server.store.history import History
from cardhall_server.store.store import Unreadable
from cardhall_shared.commands.progress import with_progress
from cardhall_shared.folder import Folder


@contextmanager
def reading(data: Path) -> Iterator[sqlite3.Connection]:
    path = Folder(data).database
    with closing(open_for_reading(path)) as db:
        try:
            yield db
        except (sqlite3.Error, msgspec.DecodeError, Unreadable) as error:
            raise damaged(path, error) from None


def games_with_progress(history: History, label: str) -> Iterable[StoredGame]:
    return with_progress(history.games(), history.count_games(), label)
