"""The on-screen keyboard and PIN pad, which write letters as a real keyboard does, and their field."""

import re
from collections.abc import Callable
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.text.words import _

BACKSPACE = "\b"
KEY_GAP = 10

_ROWS = ("1234567890", "qwertyuiop", "asdfghjklñ", "zxcvbnm-'.", "áéíóúü")
# After these comes a capital, as in Ana María, Jean-Luc and O'Neil.
_WORD_START = re.compile(r"(^|[ -]|\b\w')$")

Write = Callable[[str], object]


def with_letter(name: str, letter: str) -> str:
    if letter == BACKSPACE:
        return name[:-1]
    return name + (letter.strip().upper() if _WORD_START.search(name) else letter)


def with_digit(digits: str, letter: str) -> str:
    if letter == BACKSPACE:
        return digits[:-1]
    return digits + letter if letter in "0123456789" else digits


def field(rect: Rect, shown: str, type_: theme.Type | None = None) -> Scene:
    type_ = type_ or largest_fitting(shown, rect.width - 24, theme.HEADING, theme.SUBHEADING)
    yield Panel(rect, theme.NIGHT, theme.ACCENT, edge_width=2.5)
    yield Label(shown, rect, type_)
    yield Panel(rect.centred(3, 52).moved(text_width(shown, type_) / 2 + 6, 0), theme.ACCENT, None, radius=0)


def keyboard(rect: Rect, write: Write, *, preferred: bool) -> Scene:
    """Targets are `key:a`, `key:7`, `key:space` and `key:delete`. The focus starts in the middle."""
    rows = rect.rows(len(_ROWS), KEY_GAP)
    for letters, row in zip(_ROWS, rows, strict=True):
        for letter, cell in zip(letters, row.columns(10, KEY_GAP), strict=False):
            yield from key(letter, letter.upper(), letter, cell, write, preferred and letter == "g")
    *_accents, space, delete = rows[-1].columns(5, KEY_GAP)
    yield from key("space", _("Space"), " ", space, write)
    yield from key("delete", _("Delete"), BACKSPACE, delete, write)


def pin_pad(rect: Rect, write: Write, *, preferred: bool) -> Scene:
    """Targets are `key:0` to `key:9` and `key:delete`."""
    *cells, _blank, zero, delete = rect.grid(4, 3, KEY_GAP)
    for digit, cell in zip("1234567890", [*cells, zero], strict=True):
        yield from key(digit, digit, digit, cell, write, preferred and digit == "5")
    yield from key("delete", _("Delete"), BACKSPACE, delete, write)


def key(name: str, text: str, letter: str, rect: Rect, write: Write, preferred: bool = False) -> Scene:
    type_ = theme.LARGE if len(text) == 1 else theme.BODY_BOLD
    return button(
        f"key:{name}", text, rect, partial(write, letter), type_=type_, repeats=True, preferred=preferred
    )
