"""The `admin` commands that have the dealer change hall.toml."""

import click
import msgspec

from cardhall_client.commands.admin.arguments import showable, typed_text, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, questioning, subcommand
from cardhall_shared import limits, logos
from cardhall_shared.errors import Refused, UserError
from cardhall_shared.protocol import settings
from cardhall_shared.screen_text import as_if_typed

_LONGEST_VALUE_BYTES = 750


@subcommand("set")
@click.argument("key")
@words_argument("value")
def set_(flags: Flags, key: str, value: str) -> None:
    """Change one setting, such as name or tables[2].min_bet.

    Write a list or a section as JSON. The KEY tables[] adds a table, and likewise for the other lists.
    """
    if len(value.encode(errors="replace")) > _LONGEST_VALUE_BYTES:
        raise UserError(
            f"A value is plain text of at most {_LONGEST_VALUE_BYTES} bytes. Edit hall.toml for more."
        )
    value = showable(as_if_typed(value), "A value").strip()
    is_json = value.startswith(("[", "{"))
    _change(flags, key, value if is_json else msgspec.json.encode(value).decode())


@subcommand("unset")
@click.argument("key")
def unset(flags: Flags, key: str) -> None:
    """Put a setting back to its default, or remove one of a list."""
    _change(flags, key, "null")


@subcommand("undo-set")
def undo_set(flags: Flags) -> None:
    """Go back one save of the settings."""
    problems = ask(flags.data, settings.UndoSetting()).hall.problems
    flags.tell("\n".join(["The last save is undone.", *problems]), undone=True, problems=problems)


@subcommand("logo")
@click.argument("file")
def logo(flags: Flags, file: str) -> None:
    """Show this PNG or JPEG on walls, kiosks and phones. A FILE of - is standard input."""
    try:
        with click.open_file(file := file.lstrip(), "rb") as picture:
            name = logos.logo_name(data := picture.read(limits.LOGO_BYTES + 1))
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None
    except Refused as refused:
        raise UserError(refused.reason) from None
    with questioning(flags.data) as answer_to:
        for piece in logos.pieces_of(data):
            answer_to(piece)
        answer_to(settings.SetLogo(name))
    flags.tell("The screens show the new logo.", logo=name)


def _change(flags: Flags, key: str, value: str) -> None:
    key = typed_text(key, "A key")
    problems = ask(flags.data, settings.ChangeSetting(key, value)).hall.problems
    flags.tell("\n".join(["Saved, and in force.", *problems]), saved=key, problems=problems)


COMMANDS = [set_, unset, undo_set, logo]
