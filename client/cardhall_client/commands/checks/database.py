"""The check of a stopped dealer's database. Only the server can read it, and lends that as an entry point."""

from importlib.metadata import entry_points

from cardhall_client.commands.checks.finding import Finding
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder


def check_database(folder: Folder) -> Finding:
    if not folder.is_a_dealers():
        return Finding("database", "skipped", "It is on the dealer's machine.")
    (check,) = entry_points(group="cardhall.checks", name="database")
    try:
        if folder.dealer_is_running():
            return Finding("database", "skipped", "The dealer has it open. `cardhall audit` reads it all.")
        is_there = check.load()(folder.database)
    except PermissionError:
        return Finding("database", "skipped", f"Cannot read {folder.path}.")
    except UserError as error:
        return Finding("database", "failed", "The dealer cannot start with it.", str(error))
    return Finding(
        "database", "ok", "The dealer can open it." if is_there else "The dealer will make a new one."
    )
