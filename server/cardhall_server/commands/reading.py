"""What `audit` and `export` share: read-only access."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from cardhall_server.store.database import damaged, open_for_reading
from cardhall_server.store.store import Unreadable
from cardhall_shared.folder import Folder


@contextmanager
def reading(data: Path) -> Iterator[sqlite3.Connection]:
    path = Folder(data).database
    with closing(open_for_reading(path)) as db:
        try:
            yield db
        except (sqlite3.Error, msgspec.DecodeError, Unreadable) as error:
            raise damaged(path, error) from None
