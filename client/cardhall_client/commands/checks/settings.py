"""The check of a dealer's settings. Only the server can read them, and lends that as an entry point."""

from importlib.metadata import entry_points

from cardhall_client.commands.checks.finding import Finding
from cardhall_shared.folder import Folder


def check_settings(folder: Folder) -> Finding:
    if not folder.is_a_dealers():
        return Finding("settings", "skipped", "They are on the dealer's machine.")
    (check,) = entry_points(group="cardhall.checks", name="settings")
    try:
        problems = check.load()(folder)
    except PermissionError:
        return Finding("settings", "skipped", f"Cannot read {folder.path}.")
    if not problems:
        return Finding("settings", "ok", "The dealer can start with them.")
    detail, first = " ".join(each.what for each in problems), problems[0]
    return Finding("settings", "failed" if first.topic == "settings" else "warning", detail, first.advice)
