"""`cardhall admin report`, `activity`, `log` and `backups`."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from rich.console import Group
from rich.table import Table
from rich.text import Text

from cardhall_client.commands.admin.arguments import before_option, typed_text, words_argument
from cardhall_client.commands.admin.asking import Flags, questioning, subcommand
from cardhall_client.commands.status_text import grid
from cardhall_shared.chips import as_json_number, format_chips
from cardhall_shared.protocol import history, orders, reports

# Orders that go both ways, where the detail says which.
_TOPICS = {
    "BanPlayer": "ban",
    "Mute": "sound",
    "AllowReactions": "reactions",
    "SetHallOpen": "hall",
    "SetTableOpen": "table",
}


@subcommand("report")
@words_argument("date", required=False)
def report(flags: Flags, date: str) -> None:
    """Sum up today, or a DATE such as 2026-12-25, 25 Dec, Friday or yesterday.

    A day runs from the setting day_begins to the same time on the next date.
    """
    with questioning(flags.data) as answer_to:
        day = answer_to(orders.ReadDay(typed_text(date, "A date"))).report
    assert isinstance(day, reports.DayReport)
    fields = _keys(day)
    fields |= {key: as_json_number(fields[key]) for key in ("house_net", "top_ups", "grants")}
    fields["best"] = [{"name": each.name, "net": as_json_number(each.net)} for each in day.best]
    flags.tell(_day_text(day), **fields)


def _day_text(day: reports.DayReport) -> Group:
    totals = Table.grid(padding=(0, 2))
    totals.add_column()
    totals.add_column(justify="right")
    totals.add_row("Players", f"{day.players:,}")
    totals.add_row("Blackjack rounds", f"{day.blackjack_rounds:,}")
    totals.add_row("Solitaire games", f"{day.solitaire_games:,}")
    totals.add_row("Solitaire games won", f"{day.solitaire_wins:,}")
    totals.add_row("Chips won by the house", format_chips(day.house_net, signed=True))
    totals.add_row("Chips given as top-ups", format_chips(day.top_ups))
    totals.add_row("Chips granted", format_chips(day.grants))
    best = [(each.name, format_chips(each.net, signed=True)) for each in day.best]
    held = [(each.name, each.format, str(each.entrants), ", ".join(each.winners)) for each in day.tournaments]
    return Group(
        Text(day.date, style="bold"),
        totals,
        Text(),
        grid("Blackjack winners", ("Name", "Chips won"), best),
        grid("Tournaments", ("Name", "Format", "Entrants", "Won by"), held),
    )


@subcommand("activity")
@words_argument("date", required=False)
def activity(flags: Flags, date: str) -> None:
    """Count players and games by hour, today or on a DATE, and by day for that fortnight."""
    with questioning(flags.data) as answer_to:
        found = answer_to(history.ReadActivity(typed_text(date, "A date"))).report
    assert isinstance(found, history.Activity)
    hours = _tallies(f"Games on {found.date}", "Hour", [each for each in found.hours if each.players])
    flags.tell(Group(hours, _tallies("By day", "Day", found.days)), **_keys(found))


def _tallies(title: str, period: str, tallies: Sequence[history.Tally]) -> Table | Text:
    rows = [(each.when, *(f"{count:,}" for count in msgspec.structs.astuple(each)[1:])) for each in tallies]
    return grid(title, (period, "Players", "Blackjack rounds", "Solitaire games"), rows)


@subcommand("backups")
def backups(flags: Flags) -> None:
    """List the backups in the data folder, newest first."""
    with questioning(flags.data) as answer_to:
        found = answer_to(history.ListBackups()).report
    assert isinstance(found, history.Backups)
    rows = [
        (each.name, each.time, f"{each.bytes:,}", "" if each.readable else "damaged")
        for each in found.backups
    ]
    flags.tell(grid("Backups", ("File", "Made", "Bytes", ""), rows), **_keys(found))


def _keys(found: reports.Report) -> dict[str, Any]:
    return {key: value for key, value in msgspec.to_builtins(found).items() if key != "type"}


@subcommand("log")
@before_option
def log(flags: Flags, before: int | None) -> None:
    """List what admins and staff have done, newest first."""
    with questioning(flags.data) as answer_to:
        found = answer_to(orders.ReadLog(before)).report
    assert isinstance(found, reports.Log)
    rows = [(str(each.id), each.time, each.by, _what(each)) for each in found.entries]
    table = grid("Orders", ("Number", "Time", "By", "What"), rows)
    flags.tell(table, entries=msgspec.to_builtins(found.entries))


def _what(entry: reports.LogEntry) -> str:
    order = _TOPICS.get(entry.order) or re.sub(r"(?<=.)(?=[A-Z])", " ", entry.order).lower()
    return ": ".join(filter(None, [order, entry.player, entry.detail]))


COMMANDS = [report, activity, log, backups]
