"""Buttons. One without an action is drawn greyed, so that the others keep their places."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import largest_fitting

T = TypeVar("T")
Action = Callable[[], object]
Look = Literal["plain", "primary", "quiet", "danger"]


def button_face(rect: Rect, look: Look, enabled: bool = True) -> tuple[Panel, Colour]:
    """The panel, and the colour to write on it."""
    if not enabled:
        return Panel(rect, theme.faded(theme.BLACK, 70), theme.faded(theme.WHITE, 18)), theme.TEXT_OFF
    if look == "quiet":
        return Panel(rect, theme.faded(theme.BLACK, 60), theme.faded(theme.WHITE, 70)), theme.TEXT
    base = {"plain": theme.BUTTON, "primary": theme.ACCENT_BUTTON, "danger": theme.DANGER}[look]
    shine = 0.3 if look == "primary" else 0.08
    panel = Panel(
        rect,
        theme.mixed(base, theme.WHITE, shine),
        theme.faded(theme.WHITE, 64),
        fill_below=theme.shaded(base),
        shadow=True,
    )
    return panel, theme.INK if look == "primary" else theme.TEXT


def button(
    name: str,
    text: str,
    rect: Rect,
    action: Action | None,
    look: Look = "plain",
    *,
    type_: Type = theme.BODY_BOLD,
    note: str = "",
    preferred: bool = False,
    escape: bool = False,
    repeats: bool = False,
    shortcut: str = "",
) -> Scene:
    """A button, with its `note` in small type under the text."""
    yield from _written_face(text, note, rect, look, type_, action is not None)
    if action:
        yield Target(
            name, rect, action, preferred=preferred, escape=escape, repeats=repeats, shortcut=shortcut
        )


@remembered
def _written_face(text: str, note: str, rect: Rect, look: Look, type_: Type, enabled: bool) -> Scene:
    face, ink = button_face(rect, look, enabled)
    yield face
    inner = rect.inset(12, 2)
    fitting = largest_fitting(text, inner.width, type_, theme.BODY_BOLD, theme.SMALL_BOLD)
    if note:
        upper, lower = inner.centred(inner.width, fitting.size + 34).cut_top(fitting.size + 6)
        yield Label(text, upper, fitting, ink)
        yield Label(note, lower, largest_fitting(note, inner.width, theme.SMALL, theme.TINY), ink)
    else:
        yield Label(text, inner, fitting, ink)


def choice(
    name: str, rect: Rect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> Scene:
    """A row of options, one of them lit and underlined. Each is a target called `name:option`."""
    for (option, text), cell in zip(options.items(), rect.columns(len(options), 10), strict=True):
        lit = option == chosen
        target = f"{name}:{option}".lower()
        yield from button(target, text, cell, partial(choose, option), "primary" if lit else "quiet")
        if lit:
            yield Panel(Rect.around((cell.centre.x, cell.bottom - 10), 36, 4), theme.INK, None, radius=2)
