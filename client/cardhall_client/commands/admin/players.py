"""The `admin` commands for players."""

import sys

import click
import msgspec
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import NUMBER, old_and_new, secret_pin, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, questioning, subcommand, typed_name
from cardhall_client.commands.status_text import grid
from cardhall_client.text.past_games import age
from cardhall_client.text.staff import grant_text, pin_code_advice, typed_chips
from cardhall_shared import limits
from cardhall_shared.chips import as_json_number, format_chips
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import disputes, orders, reports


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
    if (tenths := typed_chips(amount)) is None:
        most = f"{limits.LARGEST_BET_CHIPS:,}"
        raise UserError(f"After the name comes the number of chips, from 0.1 to {most}, such as 500 or 7.5.")
    ask(flags.data, orders.GrantChips(typed_name(name), tenths))
    flags.tell(f"{name} has {format_chips(tenths)} more chips.", granted=as_json_number(tenths))


@subcommand("refund")
@words_argument("name")
@click.option("--game", type=NUMBER, metavar="NUMBER", help="Otherwise it is their last round at a table.")
def refund(flags: Flags, name: str, game: int | None) -> None:
    """Give back what a player lost in one round of blackjack."""
    if game is None:
        if not (hands := _file(flags, name).hands):
            raise UserError(f"The history holds no finished blackjack round for {name}.")
        game = hands[0].game
    ask(flags.data, disputes.RefundGame(typed_name(name), game))
    amount = next(each.amount for each in _file(flags, name).grants if each.game == game)
    flags.tell(f"{name} has {format_chips(amount)} back for game {game}.", refunded=as_json_number(amount))


@subcommand("grants")
@words_argument("name")
def grants(flags: Flags, name: str) -> None:
    """List a player's latest grants and refunds."""
    file = _file(flags, name)
    rows = [
        (str(each.id), age(max(0, file.now - each.given_at)), each.by, grant_text(each))
        for each in file.grants
    ]
    listed = [
        {
            **msgspec.structs.asdict(each),
            "amount": as_json_number(each.amount),
            "taken_back": each.taken_back and as_json_number(each.taken_back),
        }
        for each in file.grants
    ]
    flags.tell(grid("Grants", ("Number", "When", "By", "What"), rows), grants=listed)


@subcommand("undo-grant")
@words_argument("name")
@click.option("--grant", type=NUMBER, metavar="NUMBER", help="From `grants`. Otherwise it is the latest.")
def undo_grant(flags: Flags, name: str, grant: int | None) -> None:
    """Take back a grant or a refund, or what is left of it."""
    before = _file(flags, name).grants
    ask(flags.data, disputes.UndoGrant(typed_name(name), grant))
    changed = (each for each in _file(flags, name).grants if each not in before)
    amount = next(each.taken_back for each in changed if each.taken_back is not None)
    flags.tell(f"{name} has {format_chips(amount)} fewer chips.", taken_back=as_json_number(amount))


@subcommand("pin-code")
@words_argument("name")
def pin_code(flags: Flags, name: str) -> None:
    """Make a one-time code with which a player chooses a new PIN at a kiosk."""
    ask(flags.data, disputes.MakePinCode(typed_name(name)))
    code = _file(flags, name).pin_code
    flags.tell(f"{code}\n{pin_code_advice(name)}", code=code)


def _file(flags: Flags, name: str) -> reports.PlayerFile:
    with questioning(flags.data) as answer_to:
        file = answer_to(disputes.ReadPlayer(typed_name(name))).report
    assert isinstance(file, reports.PlayerFile)
    return file


COMMANDS = [players, pin_code, reset_pin, rename, ban, unban, erase, grant, refund, grants, undo_grant]
