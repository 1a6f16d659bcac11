"""The `admin` commands for players."""

import re
import sys

import click
import msgspec
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import old_and_new, secret_pin, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, questioning, subcommand, typed_name
from cardhall_client.commands.status_text import grid
from cardhall_shared import limits
from cardhall_shared.chips import as_json_number, chips, format_chips
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import orders, reports


@subcommand("players")
@words_argument("text", required=False)
def players(flags: Flags, text: str) -> None:
    """List the players, or those whose names hold this TEXT."""
    with questioning(flags.data) as answer_to:
        found = answer_to(orders.FindPlayers(typed_name(text))).report
    assert isinstance(found, reports.FoundPlayers)
    table = grid("Players", ("Name", "Kind", "Chips", "Kiosk"), map(_row, found.players))
    more = [Text(f"And {found.more} more: give part of a name.")] if found.more else []
    listed = [{**msgspec.to_builtins(each), "chips": as_json_number(each.chips)} for each in found.players]
    flags.tell(Group(table, *more), players=listed, more=found.more)


def _row(player: reports.FoundPlayer) -> tuple[str, ...]:
    kind = ("guest" if player.guest else "account") + (", banned" if player.banned else "")
    name = f"{player.name} ({player.spelling})" if player.spelling else player.name
    return name, kind, format_chips(player.chips), player.kiosk or ""


@subcommand("reset-pin")
@words_argument("name")
def reset_pin(flags: Flags, name: str) -> None:
    """Give a player a new PIN.

    It is asked for twice, or read as one line from standard input when that is not a terminal.
    """
    ask(flags.data, orders.ResetPin(typed_name(name), secret_pin("New PIN")))
    flags.tell(f"{name} has a new PIN.", reset=True)


@subcommand("rename")
@click.argument("names", nargs=-1, metavar="OLD NEW")
@click.option("--allow", is_flag=True, help="Even if the blocked words catch it, as they do some surnames.")
def rename(flags: Flags, names: tuple[str, ...], allow: bool) -> None:
    """Give a player another name."""
    old, new = old_and_new(names)
    ask(flags.data, orders.RenamePlayer(old, new, allow))
    flags.tell(f"{old} is now called {new}.", renamed=True)


@subcommand("ban")
@words_argument("name")
def ban(flags: Flags, name: str) -> None:
    """Sign a player out, and keep them out."""
    ask(flags.data, orders.BanPlayer(typed_name(name)))
    flags.tell(f"{name} is banned.", banned=True)


@subcommand("unban")
@words_argument("name")
def unban(flags: Flags, name: str) -> None:
    """Let a banned player sign in again."""
    ask(flags.data, orders.BanPlayer(typed_name(name), banned=False))
    flags.tell(f"{name} may sign in again.", banned=False)


@subcommand("erase")
@words_argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def erase(flags: Flags, name: str, yes: bool) -> None:
    """Remove a player's name, PIN and chips for good.

    Their games stay in the books, under no name.
    """
    name = typed_name(name)
    if not yes and not sys.stdin.isatty():
        raise UserError("Erasing cannot be undone, and there is no terminal to ask on: add --yes.")
    if yes or click.confirm(f"Erase {name}, with their chips and results, for good?", err=True):
        ask(flags.data, orders.ErasePlayer(name))
        flags.tell(f"{name} is erased.", erased=True)
    else:
        flags.tell("Nothing was erased.", erased=False)


@subcommand("grant")
@words_argument("name")
@click.argument("amount", metavar="CHIPS")
def grant(flags: Flags, name: str, amount: str) -> None:
    """Give a player so many CHIPS from the bank."""
    tenths = _tenths(amount)
    ask(flags.data, orders.GrantChips(typed_name(name), tenths))
    flags.tell(f"{name} has {format_chips(tenths)} more chips.", granted=as_json_number(tenths))


def _tenths(amount: str) -> int:
    found = re.fullmatch(r"([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.([0-9]))?", amount)
    tenths = chips(int(found[1].replace(",", ""))) + int(found[2] or 0) if found else 0
    if not 0 < tenths <= chips(limits.LARGEST_BET_CHIPS):
        most = f"{limits.LARGEST_BET_CHIPS:,}"
        raise UserError(f"After the name comes the number of chips, from 0.1 to {most}, such as 500 or 7.5.")
    return tenths


COMMANDS = [players, reset_pin, rename, ban, unban, erase, grant]
