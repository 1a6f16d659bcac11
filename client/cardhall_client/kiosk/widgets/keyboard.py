"""The on-screen keyboard and PIN pad. Both write letters as a real keyboard does."""

from collections.abc import Callable
from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Scene
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.words import _

BACKSPACE = "\b"
KEY_GAP = 10

_ROWS = ("1234567890", "qwertyuiop", "asdfghjklñ", "zxcvbnm-'.", "áéíóúü")

Write = Callable[[str], object]


def keyboard(rect: Rect, write: Write, *, preferred: bool) -> Scene:
    """Targets are `key:a`, `key:7`, `key:space` and `key:delete`. The focus starts in the middle."""
    rows = rect.rows(len(_ROWS), KEY_GAP)
    for letters, row in zip(_ROWS, rows, strict=True):
        for letter, cell in zip(letters, row.columns(10, KEY_GAP), strict=False):
            yield from _key(letter, letter.upper(), letter, cell, write, preferred and letter == "g")
    *_accents, space, delete = rows[-1].columns(5, KEY_GAP)
    yield from _key("space", _("Space"), " ", space, write)
    yield from _key("delete", _("Delete"), BACKSPACE, delete, write)


def pin_pad(rect: Rect, write: Write, *, preferred: bool) -> Scene:
    """Targets are `key:0` to `key:9` and `key:delete`."""
    *cells, _blank, zero, delete = (cell for row in rect.rows(4, KEY_GAP) for cell in row.columns(3, KEY_GAP))
    for digit, cell in zip("1234567890", [*cells, zero], strict=True):
        yield from _key(digit, digit, digit, cell, write, preferred and digit == "5")
    yield from _key("delete", _("Delete"), BACKSPACE, delete, write)


def _key(name: str, text: str, letter: str, rect: Rect, write: Write, preferred: bool = False) -> Scene:
    type_ = theme.LARGE if len(text) == 1 else theme.BODY_BOLD
    return button(
        f"key:{name}", text, rect, partial(write, letter), type_=type_, repeats=True, preferred=preferred
    )
