"""Checks of the machine itself: its screen, sound, input devices and disk."""

import importlib.util
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from cardhall_client.commands.checks.finding import Finding
from cardhall_client.commands.display import NO_OPENGL, check_display
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

_MB = 1_000_000
_TOO_LITTLE_MB, _LITTLE_MB = 100, 1000
_INPUT_DEVICES = Path("/proc/bus/input/devices")


def check_cabinet(folder: Folder) -> Iterator[Finding]:
    if importlib.util.find_spec("arcade") is None:
        yield from _not_a_cabinet("This install has no screens, and a dealer needs none.")
    elif folder.is_a_dealers() and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        yield from _not_a_cabinet("There is no display, and a dealer needs none.")
    else:
        import pyglet

        # Or even its sound would need a window, where there may be no display.
        pyglet.options.shadow_window = False
        yield from _check_screen()
        yield _check_sound()
        yield check_input(_INPUT_DEVICES)


def check_disk(folder: Folder) -> Finding:
    path = folder.path.absolute()
    nearest = next(each for each in (path, *path.parents) if os.path.lexists(each))
    if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
        advice = "Run this as the user who owns the folder, or choose another with --data."
        return Finding("disk", "failed", f"Cannot keep data in {path}.", advice)
    free_mb = shutil.disk_usage(nearest).free // _MB
    detail = f"{free_mb:,} MB free for {path}."
    if free_mb >= _LITTLE_MB:
        return Finding("disk", "ok", detail)
    advice = "Free some space, such as by moving old backups elsewhere. Play stops when the disk is full."
    return Finding("disk", "failed" if free_mb < _TOO_LITTLE_MB else "warning", detail, advice)


def check_input(listing: Path) -> Finding:
    """From the kernel's list, which opens no device."""
    try:
        devices = listing.read_text(errors="replace").split("\n\n")
    except OSError:
        return Finding("input", "skipped", "This system does not list its input devices.")
    found = dict.fromkeys(filter(None, map(_describe_device, devices)))
    if not found:
        advice = "Plug in a touch screen, mouse, keyboard or joystick. A wall needs none."
        return Finding("input", "warning", "There is nothing to play with.", advice)
    detail = f"Found {', '.join(found)}."
    joysticks = [Path("/dev/input", each) for each in re.findall(r"(event\d+) js\d", "".join(devices))]
    if not all(os.access(each, os.R_OK) for each in joysticks):
        advice = "To use the joystick, run `sudo usermod -aG input USER` for the kiosk's user, and restart."
        return Finding("input", "warning", detail, advice)
    return Finding("input", "ok", detail)


def _describe_device(device: str) -> str | None:
    name, handlers = re.search(r'Name="(.*)"', device), re.search(r"Handlers=(.*)", device)
    # A power button has the `kbd` handler too, but only a keyboard has `sysrq`.
    for handler, kind in (("js", "joystick"), ("mouse", "pointer"), ("sysrq", "keyboard")):
        if name and handlers and handler in handlers[1]:
            return f"{''.join(filter(str.isprintable, name[1]))} ({kind})"
    return None


def _not_a_cabinet(why: str) -> Iterator[Finding]:
    yield Finding("display", "skipped", why)
    for check in ("gl", "sound", "input"):
        yield Finding(check, "skipped", "Only a kiosk or a wall needs this.")


def _check_screen() -> Iterator[Finding]:
    try:
        check_display()
    except UserError as error:
        yield Finding("display", "failed", "No window can be opened.", str(error))
        yield Finding("gl", "skipped", "It needs a display.")
        return
    import pyglet

    screen = pyglet.display.get_display().get_default_screen()
    yield Finding("display", "ok", f"The screen is {screen.width}x{screen.height}.")
    yield _check_gl()


def _check_gl() -> Finding:
    try:
        import arcade

        from cardhall_client.kiosk.opengl import open_window

        window = open_window(arcade.Window, visible=False, antialiasing=False)
    except Exception:  # each driver fails with exceptions of its own
        return Finding("gl", "failed", "No OpenGL 3.3 or OpenGL ES 3.1 window can be opened.", NO_OPENGL)
    driver = window.context.get_info()
    kind = "OpenGL ES" if driver.get_opengl_api() == "gles" else "OpenGL"
    (major, minor), renderer = driver.get_version(), driver.get_renderer()
    window.close()
    detail = f"{kind} {major}.{minor} on {renderer}."
    if re.search("llvmpipe|softpipe|software", renderer, re.IGNORECASE):
        advice = "The processor is doing the drawing. If cards move slowly, install the graphics driver."
        return Finding("gl", "warning", detail, advice)
    return Finding("gl", "ok", detail)


def _check_sound() -> Finding:
    try:
        import pyglet.media

        driver = type(pyglet.media.get_audio_driver()).__name__  # type: ignore[no-untyped-call]
    except Exception:  # as above
        driver = "NoneType"
    if driver in ("NoneType", "SilentDriver"):
        advice = "Plug in speakers, and on Debian or Ubuntu run `sudo apt install libopenal1`."
        return Finding("sound", "warning", "There is no sound device, so play will be silent.", advice)
    return Finding("sound", "ok", f"Sound goes through {driver.removesuffix('Driver')}.")
