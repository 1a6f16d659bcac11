"""The check of SQLite's version. The server knows which it needs, and lends that as an entry point."""

from importlib.metadata import entry_points

from cardhall_client.commands.checks.finding import Finding
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder


def check_sqlite(folder: Folder) -> Finding:
    (check,) = entry_points(group="cardhall.checks", name="sqlite")
    try:
        return Finding("sqlite", "ok", f"SQLite {check.load()()} can keep a hall.")
    except UserError as error:
        if folder.is_a_dealers():
            return Finding("sqlite", "failed", "It is too old.", str(error))
        return Finding("sqlite", "warning", "This machine can be a screen, but not the dealer.", str(error))
