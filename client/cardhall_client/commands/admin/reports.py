"""`cardhall admin report` and `log`."""

import re

import msgspec
from rich.console import Group
from rich.table import Table
from rich.text import Text

from cardhall_client.commands.admin.arguments import before_option, typed_text, words_argument
from cardhall_client.commands.admin.asking import Flags, questioning, subcommand
from cardhall_client.commands.status_text import grid
from cardhall_shared.chips import as_json_number, format_chips
from cardhall_shared.protocol import orders, reports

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
    fields = msgspec.to_builtins(day)
    del fields["type"]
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


COMMANDS = [report, log]
