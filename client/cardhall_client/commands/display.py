"""Opening a window, or saying in a sentence why this machine cannot."""

import ctypes
import gc
import importlib.util
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from cardhall_client.kiosk.options import Options
from cardhall_client.link.connection import Connection
from cardhall_client.text.languages import LANGUAGES
from cardhall_shared.errors import UserError

Size = tuple[int, int]

_WINDOW = (1280, 720)
_MOST_OF_A_DESKTOP = 0.8  # the rest is for a title bar and a task bar
_SMALLEST, _LARGEST = 480, 8192
_LIBRARIES = ("libGL.so.1", "libfontconfig.so.1", "libXrender.so.1")
_NO_DISPLAY = (
    "There is no display to open a window on: run this from a desktop, or try `cardhall play --text`."
)
NO_OPENGL = (
    "This display has no OpenGL 3.3 or OpenGL ES 3.1: update its driver, or on Debian or Ubuntu run"
    " `sudo apt install libgl1-mesa-dri`."
)


def _parse_size(context: click.Context, option: click.Parameter, text: str | None) -> Size | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not found or not all(_SMALLEST <= int(side) <= _LARGEST for side in found.groups()):
        raise UserError(f"--windowed takes a size such as 1280x720, with sides of {_SMALLEST} to {_LARGEST}.")
    return int(found[1]), int(found[2])


windowed_option = click.option("--windowed", metavar="WxH", callback=_parse_size, help="The window's size.")
language_option = click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    show_default=True,
    help="The language until a player chooses one.",
)


def check_display() -> None:
    if importlib.util.find_spec("arcade") is None:
        raise UserError(
            "This install has no screens: on a machine with a display, install Cardhall with its kiosk extra,"
            ' as in `pip install ".[kiosk]"`.'
        )
    import pyglet

    # Or Windows leaves Xbox-type pads out of its joysticks. It must be said before Arcade is imported.
    pyglet.options.win32_disable_xinput = True
    if sys.platform == "linux":
        _check_x11()


def default_window() -> Size:
    """The usual size, or as much of it as the desktop has room for. Only after `check_display`."""
    import pyglet

    screen = pyglet.display.get_display().get_default_screen()
    # A window's size is multiplied by the desktop's scale. Only macOS gives a screen's in the same units.
    scale = 1 if sys.platform == "darwin" else screen.get_scale()
    width, height = _WINDOW
    share = min(1, _MOST_OF_A_DESKTOP * min(screen.width / width, screen.height / height) / scale)
    return round(width * share), round(height * share)


def _check_x11() -> None:
    if not os.environ.get("DISPLAY"):
        raise UserError(_NO_DISPLAY)
    for library in _LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError:
            raise UserError(
                f"A window needs {library}: on Debian or Ubuntu, run"
                " `sudo apt install libgl1 libfontconfig1 libxrender1`."
            ) from None
    from pyglet.display import get_display, xlib

    try:
        get_display()
    except xlib.NoSuchDisplayException:
        raise UserError(_NO_DISPLAY) from None


@contextmanager
def loading() -> Iterator[None]:
    """For large imports. They last for good, and searching them for garbage is a tenth of a start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def show(connection: Connection, options: Options, on_open: Callable[[], object] = lambda: None) -> None:
    """Only after `check_display`."""
    with loading():
        from cardhall_client.kiosk.app import run
        from cardhall_client.kiosk.opengl import NO_OPENGL_ERRORS

    try:
        run(connection, options, on_open)
    except NO_OPENGL_ERRORS:
        raise UserError(NO_OPENGL) from None
