"""What the operator types: text with spaces in it, a pair of names, a PIN."""

import sys
from collections.abc import Callable
from typing import Any

import click

from cardhall_client.commands.admin.asking import typed_name
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.fonts import font_warning
from cardhall_shared.screen_text import as_if_typed, is_showable

_MOST_LISTED = 5
_LONGEST_TEXT = 100

NUMBER = click.IntRange(0, limits.LARGEST_INTEGER)

before_option = click.option("--before", type=NUMBER, metavar="NUMBER", help="List older ones than this.")


def words_argument(name: str, *, required: bool = True) -> Callable[[Any], Any]:
    """Text that needs no quotes, however many spaces it has."""
    return click.argument(
        name, nargs=-1, required=required, callback=lambda context, argument, words: " ".join(words)
    )


def typed_text(text: str, what: str) -> str:
    if len(text := showable(" ".join(as_if_typed(text).split()), what)) > _LONGEST_TEXT:
        raise UserError(f"{what} is plain text of at most {_LONGEST_TEXT} letters.")
    return text


def showable(text: str, what: str) -> str:
    if odd := [f"U+{ord(each):04X}" for each in dict.fromkeys(text) if not is_showable(each)]:
        raise UserError(f"{what} is plain text, so take out {', '.join(odd[:_MOST_LISTED])}.")
    return text


def warn_of_fonts(text: str) -> None:
    if warning := font_warning(text):
        click.echo(f"Warning: {warning}.", err=True)


def old_and_new(names: tuple[str, ...]) -> tuple[str, str]:
    if len(names) != 2:
        raise UserError('Give the old name and the new one, in quotes if they have spaces: "Ann Lee" Annie.')
    return typed_name(names[0]), typed_name(names[1])


def pairing_code(typed: str) -> str:
    digits = typed.replace(" ", "").replace("-", "")
    if len(digits) != 6 or not (digits.isascii() and digits.isdigit()):
        raise UserError("A pairing code is the six digits on the kiosk's screen.")
    return digits


def secret_pin(prompt: str) -> str:
    """Never an argument, which other users and the shell's history would see. The dealer judges it."""
    if sys.stdin.isatty():
        pin = click.prompt(prompt, hide_input=True, err=True)
        if click.prompt("Once more", hide_input=True, err=True) != pin:
            raise UserError("The two PINs differ, so nothing was changed.")
    else:
        pin = sys.stdin.buffer.readline(_LONGEST_TEXT).decode("utf-8-sig", errors="replace")
    return typed_text(pin, "A PIN")
