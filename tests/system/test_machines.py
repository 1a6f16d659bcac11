"""Real windows on imitations of other people's machines."""

import json
import os
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageStat

from cardhall_client.kiosk.input.pointer import HIDE_AFTER_S
from tests.support.probe import REPORT_EVERY_S
from tests.support.processes import cardhall, virtual_screen
from tests.support.screens import ScreenProcess

# What a Raspberry Pi's driver offers.
ONLY_ES = {
    "MESA_GL_VERSION_OVERRIDE": "3.1",
    "MESA_GLSL_VERSION_OVERRIDE": "140",
    "MESA_GLES_VERSION_OVERRIDE": "3.1",
}
AS_A_PI = "import arcade.application; arcade.application.is_raspberry_pi = lambda: True"
AT_150_PERCENT = 'xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER "Xft.dpi: 144" && exec "$@"'


def lobby(folder, dealer, name, within=()):
    with ScreenProcess(folder, name, "kiosk", "--data", dealer.data, size="800x480", within=within) as kiosk:
        kiosk.tap("guest")
        kiosk.shows("lobby")
        kiosk.until(lambda shown: len(kiosk.screenshot().getcolors(1 << 24)) > 1000 and shown.still)
        drawn = kiosk.shown.report
        kiosk.until(lambda shown: shown.report > drawn + 12, "another frame")
        return kiosk.screenshot()


def test_with_only_opengl_es_a_kiosk_draws_the_same_lobby(tmp_path, dealer):
    usual = lobby(tmp_path, dealer, "usual")
    flags = [f"{name}={value}" for name, value in ONLY_ES.items()]
    with ScreenProcess(
        tmp_path, "es", "kiosk", "--data", dealer.data, size="800x480", within=("env", *flags)
    ) as kiosk:
        kiosk.shows("lobby")
        kiosk.until(lambda _: max(ImageStat.Stat(ImageChops.difference(usual, kiosk.screenshot())).mean) < 2)


@pytest.mark.parametrize("start_up", ["", AS_A_PI], ids=["any board", "a Raspberry Pi"])
def test_doctor_passes_a_machine_with_only_opengl_es(tmp_path, start_up):
    (tmp_path / "sitecustomize.py").write_text(start_up)
    with virtual_screen() as display:
        machine = {**os.environ, **ONLY_ES, "DISPLAY": display, "PYTHONPATH": str(tmp_path)}
        report = json.loads(cardhall("doctor", "--data", tmp_path, "--json", env=machine).stdout)
    (gl,) = (check for check in report["checks"] if check["check"] == "gl")
    assert (report["ok"], gl["detail"].startswith("OpenGL ES 3.1")) == (True, True)


def test_the_window_that_failed_to_open_does_not_take_the_one_that_did_with_it():
    program = (
        "import gc, arcade; from cardhall_client.kiosk.opengl import open_window; gc.disable();"
        "window = open_window(arcade.Window, antialiasing=False); gc.collect();"
        "print(window.ctx.gl_api, arcade.get_window() is window)"
    )
    with virtual_screen() as display:
        machine = {**os.environ, **ONLY_ES, "DISPLAY": display}
        said = subprocess.check_output([sys.executable, "-c", program], env=machine)
    assert said.split() == [b"opengles", b"True"]


def test_a_full_screen_shows_the_pointer_for_a_mouse_and_hides_it_for_a_finger(tmp_path, dealer):
    with ScreenProcess(tmp_path, "kiosk", "kiosk", "--data", dealer.data, size="800x480") as kiosk:
        kiosk.until(lambda shown: shown.screen and not shown.pointer)
        kiosk.xdotool("mousemove", 5, 5)
        hovered = kiosk.until(lambda shown: shown.pointer).report
        kiosk.until(lambda shown: shown.report > hovered + 4, "the mouse to rest")
        kiosk.xdotool("mousemove", 5, 400, "click", 1)
        hidden = kiosk.until(lambda shown: not shown.pointer).report
        assert (hidden - hovered) * REPORT_EVERY_S < HIDE_AFTER_S / 2, "only the long rest hid it"


def test_pyglet_is_told_to_list_xbox_pads_before_it_looks_for_any():
    program = (
        "import sys, pyglet; from cardhall_client.commands import play, screens; screens.check_display();"
        "print(pyglet.options.win32_disable_xinput, 'pyglet.input' in sys.modules)"
    )
    with virtual_screen() as display:
        said = subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "DISPLAY": display}
        )
    assert said.split() == [b"True", b"False"]


def test_on_a_laptop_at_150_percent_the_window_fits_the_screen(tmp_path):
    scaled = ("sh", "-c", AT_150_PERCENT, "sh")
    with ScreenProcess(tmp_path, "play", "play", "--data", tmp_path, size="1920x1080", within=scaled) as play:
        assert play.until(lambda shown: shown.screen).size_px == (1536, 864)
