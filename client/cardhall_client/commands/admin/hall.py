"""The `admin` commands for the hall as a whole."""

from typing import Literal

import click

from cardhall_client.commands.admin.arguments import secret_pin, typed_text, warn_of_fonts, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, look, subcommand
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.views import StatusView


@subcommand("announce")
@words_argument("text", required=False)
@click.option(
    "--minutes",
    type=click.IntRange(1, limits.LONGEST_ORDER_MINUTES),
    default=1,
    show_default=True,
    help="How long it stays up.",
)
@click.option("--clear", is_flag=True, help="Take the last one down.")
def announce(flags: Flags, text: str, minutes: int, clear: bool) -> None:
    """Show this TEXT on every screen."""
    text = typed_text(text, "An announcement")
    if bool(text) == clear:
        raise UserError("Give either the text to announce, or --clear to take the last one down.")
    ask(flags.data, orders.Announce(text, minutes))
    warn_of_fonts(text)
    words = "The announcement is down." if clear else f"On every screen for {minutes} min."
    flags.tell(words, message=text)


@subcommand("close")
def close(flags: Flags) -> None:
    """Close for the night, once what is in play has finished."""
    ask(flags.data, orders.SetHallOpen(open=False))
    words = (
        "Closed. What is in play will finish. The hall reopens with its opening hours, or else the next day."
    )
    flags.tell(words, closed=True)


@subcommand("open")
def open_(flags: Flags) -> None:
    """Open the hall again now."""
    ask(flags.data, orders.SetHallOpen(open=True))
    flags.tell("The hall is open.", closed=False)


@subcommand("close-table")
@words_argument("name")
def close_table(flags: Flags, name: str) -> None:
    """Close a table after the round in play."""
    status = ask(flags.data, orders.SetTableOpen(typed_text(name, "A table's name"), open=False))
    flags.tell(f"{name} closes after the round in play.", closed_tables=status.hall.closed_tables)


@subcommand("open-table")
@words_argument("name")
def open_table(flags: Flags, name: str) -> None:
    """Open a table that was closed."""
    status = ask(flags.data, orders.SetTableOpen(typed_text(name, "A table's name"), open=True))
    words = f"{name} will open with the hall." if status.hall.closed else f"{name} is open."
    flags.tell(words, closed_tables=status.hall.closed_tables)


@subcommand("mute")
def mute(flags: Flags) -> None:
    """Silence every kiosk."""
    ask(flags.data, orders.Mute())
    flags.tell("All kiosks are muted.", muted=True)


@subcommand("unmute")
def unmute(flags: Flags) -> None:
    """Give the kiosks their sound back."""
    ask(flags.data, orders.Mute(muted=False))
    flags.tell("The kiosks have their sound back.", muted=False)


@subcommand("reactions-off")
def reactions_off(flags: Flags) -> None:
    """Stop players' reactions, at the tables and on the walls."""
    ask(flags.data, orders.AllowReactions(False))
    flags.tell("Reactions are off, until `cardhall admin reactions-on`.", reactions_off=True)


@subcommand("reactions-on")
def reactions_on(flags: Flags) -> None:
    """Let players send reactions again."""
    ask(flags.data, orders.AllowReactions(True))
    flags.tell("Reactions are on.", reactions_off=False)


@subcommand("wall")
@words_argument("what")
def wall(flags: Flags, what: str) -> None:
    """Choose what the walls show.

    WHAT is a table or tournament by name or number, "notices" for the programme and leaderboards, or "auto".
    """
    choice = _wall_choice(look(flags.data), typed_text(what, "A name"))
    ask(flags.data, orders.ShowOnWall(choice))
    words = "The dealer chooses what the walls show." if choice == "auto" else f"The walls show {what}."
    flags.tell(words, wall=choice)


def _wall_choice(status: StatusView, what: str) -> int | Literal["notices", "auto"]:
    what = what.casefold()
    if what == "auto":
        return "auto"
    if what == "notices":
        return "notices"
    # The newest first, as a tournament that is over may have left its name to another.
    rooms = [(each.id, each.name) for each in status.tournaments][::-1]
    rooms += [(each.id, each.name) for each in status.tables]
    meant = [number for number, _ in rooms if str(number) == what]
    meant += [number for number, name in rooms if what and name.casefold() == what]
    if not meant:
        raise UserError('Give "auto", "notices", or the name or number of an open table or a tournament.')
    return meant[0]


@subcommand("reload")
def reload(flags: Flags) -> None:
    """Read the settings again; tables change between rounds."""
    problems = ask(flags.data, orders.Reload()).hall.problems
    words = "\n".join(["Reloaded. Tables take new settings between rounds.", *problems])
    flags.tell(words, reloaded=True, problems=problems)


@subcommand("staff-pin")
def staff_pin(flags: Flags) -> None:
    """Set the PIN of the kiosks' staff menu.

    It is asked for twice, or read as one line from standard input when that is not a terminal.
    """
    prompt = f"Staff PIN ({limits.SHORTEST_STAFF_PIN} to {limits.LONGEST_PIN} digits)"
    ask(flags.data, orders.SetStaffPin(secret_pin(prompt)))
    flags.tell("The staff PIN is set.", has_staff_pin=True)


COMMANDS = [
    announce,
    close,
    open_,
    close_table,
    open_table,
    mute,
    unmute,
    reactions_off,
    reactions_on,
    wall,
    reload,
    staff_pin,
]
