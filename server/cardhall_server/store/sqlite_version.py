"""The oldest SQLite that the store's SQL runs on. Python brings its own, or uses the system's."""

import sqlite3

from cardhall_shared.errors import UserError

# For ON CONFLICT with no column named.
_OLDEST = (3, 35)


def checked_sqlite_version() -> str:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise UserError(
            f"The dealer needs SQLite {_OLDEST[0]}.{_OLDEST[1]} or later, and this Python has"
            f" {sqlite3.sqlite_version}: upgrade the system, or use a newer Python."
        )
    return sqlite3.sqlite_version
