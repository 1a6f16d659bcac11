"""Windows's Python under Wine, which is not Windows: it says nothing of drivers, gamepads or firewalls."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.support.processes import virtual_screen

VERSION = "3.11"  # later ones copy files by a call that Wine 8 lacks
FOR_WINDOWS = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
# Plays a hand in a real window, and closes it once the daily backup is there too.
ONE_HAND = """
import sys, pathlib, arcade, pyglet
from cardhall_shared.commands.main import main

def play(_):
    window = arcade.get_window()
    targets, you = window.targets(), window.content._latest and window.content._latest.you
    wanted = ["guest", *(name for name in targets if name.endswith(":sit")), "decline", "stand", "bet"]
    if window.screen_name == "blackjack" and any(
        spot.player.id == you.id and spot.net is not None for spot in window.content._latest.view.spots
    ):
        if any(pathlib.Path(sys.argv[-1], "backups").glob("daily-*.zip")):
            print("played", len(window.screenshot().getcolors(1 << 24)) > 1000)
            arcade.exit()
    elif name := next((name for name in wanted if name in targets), None):
        x, y = targets[name].centre
        window.on_mouse_press(x, window.height - y, 1, 0)
        window.on_mouse_release(x, window.height - y, 1, 0)

pyglet.clock.schedule_interval(play, 1)
main()
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def try_windows(scratch, clone, conda_python):
    python = conda_python(scratch / "winpy", VERSION, "--platform", "win-64")
    shutil.rmtree(python / "lib", ignore_errors=True)  # it clashes with Lib
    wheels = _download_wheels(scratch / "wheels", clone / "deploy" / "locks" / "kiosk.txt")
    with virtual_screen() as display, _wine(scratch, python, wheels, display) as environment:

        def run(*words):
            # Under Wine, Python starts only if its streams are pipes.
            command = ["wine", *map(str, words)]
            ran = subprocess.run(
                command, cwd=clone, env=environment, input="", capture_output=True, text=True, timeout=900
            )
            assert ran.returncode == 0, (words, ran.stdout, ran.stderr)
            return ran.stdout

        def cardhall(*words):
            return run("cmd", "/c", "run.cmd", *words, "--data", windows_path(scratch / "hall"))

        assert "0." in run("cmd", "/c", "run.cmd", "--version")
        # A new hall has nothing to back up, so this one is a day or more old.
        (scratch / "hall").mkdir()
        shutil.copy(clone / "tests" / "fixtures" / "format-2.sqlite3", scratch / "hall" / "hall.sqlite3")
        (scratch / "one_hand.py").write_text(ONE_HAND)
        own_python = clone / ".venv" / "Scripts" / "python.exe"
        playing = (own_python, windows_path(scratch / "one_hand.py"), "play")
        assert "played True" in run(*playing, "--data", windows_path(scratch / "hall"))
        cardhall("backup")
        audit = json.loads(cardhall("audit", "--json"))
        assert (audit["ok"], audit["games"] > 0) == (True, True)


def _download_wheels(wheels, lock):
    """Wine is given no network, so this machine's pip fetches for it."""
    pins = [line.split()[0] for line in lock.read_text().splitlines() if line[:1].isalnum()]
    fetch = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", wheels, *FOR_WINDOWS]
    subprocess.run([*fetch, *pins], check=True)
    return wheels


@contextmanager
def _wine(scratch, python, wheels, display):
    environment = {
        "PATH": os.defpath,
        "HOME": str(scratch),
        "DISPLAY": display,
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,xinput1_4,winedbg.exe=",
        "WINEPATH": f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": windows_path(wheels),
    }
    try:
        for command in (["wineboot", "-i"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=environment, check=True)
        yield environment
    finally:
        subprocess.run([shutil.which("wineserver"), "--kill"], env=environment, check=False)
