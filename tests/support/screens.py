"""A kiosk or wall as a process of its own, on a screen of its own, worked by xdotool's pointer."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import msgspec
from PIL import ImageGrab

from cardhall_shared.protocol.messages import Update
from tests.support.processes import virtual_screen, wait_for

PROBE = Path(__file__).with_name("probe.py")
# A second tap in one place is ignored for a moment, so a tap that did nothing is made again after this long.
TAP_AGAIN_S = 1.5
TAP_AGAIN_REPORTS = 5


class Shown(msgspec.Struct):
    screen: str = ""
    still: bool = False
    pointer: bool = True
    size_px: tuple[int, int] = (0, 0)
    report: int = 0
    pending: int = 0
    targets: dict[str, list[float]] = {}
    texts: list[str] = []
    update: Update | None = None


class ScreenProcess:
    def __init__(self, folder, name, *arguments, size="1280x720", python=sys.executable, within=()):
        self._state_file = folder / f"{name}.json"
        self._command = [*within, python, "-P", PROBE, self._state_file, *map(str, arguments)]
        self._size = size
        self.log = folder / f"{name}.log"
        self._cleanup = ExitStack()

    def __enter__(self):
        self.display = self._cleanup.enter_context(virtual_screen(self._size))
        self._environment = {**os.environ, "DISPLAY": self.display}
        self.start()
        self._cleanup.callback(self.kill)
        return self

    def __exit__(self, *exception):
        self._cleanup.close()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stderr=log, cwd=self.log.parent
            )

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._state_file.unlink(missing_ok=True)

    @property
    def shown(self):
        assert self.process.poll() is None, self.log.read_text()
        if not self._state_file.exists():
            return Shown()
        return msgspec.json.decode(self._state_file.read_bytes(), type=Shown)

    @property
    def update(self):
        return wait_for(lambda: self.shown.update, "an update")

    def until(self, condition, what="the screen"):
        return wait_for(lambda: condition(shown := self.shown) and shown, what)

    def shows(self, screen):
        return self.until(lambda shown: shown.screen == screen, f"the {screen} screen")

    def says(self, words):
        return self.until(lambda shown: any(words in text for text in shown.texts), repr(words))

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._environment, check=True)

    def point_at(self, target):
        left, top, width, height = self.until(lambda shown: target in shown.targets, target).targets[target]
        self.xdotool("mousemove", round(left + width / 2), round(top + height / 2))

    def tap(self, target, until=None):
        """Taps until the condition holds; by default, until the target has gone."""
        until = until or (lambda shown: target not in shown.targets)
        self.point_at(target)
        tapped = None  # when, by the clock and by the window's reports

        def seems_lost(shown):
            """A window that is stalled or waiting has not lost it, and a second would hit the next screen."""
            is_late = time.monotonic() - tapped[0] >= TAP_AGAIN_S
            return is_late and shown.report >= tapped[1] + TAP_AGAIN_REPORTS and not shown.pending

        def done(shown):
            nonlocal tapped
            if tapped and until(shown):
                return True
            if not tapped or seems_lost(shown):
                self.xdotool("click", 1)
                tapped = time.monotonic(), self.shown.report
            return False

        return self.until(done, f"the effect of {target}")

    def drag(self, source, target):
        self.point_at(source)
        self.xdotool("mousedown", 1, "mousemove_relative", 0, 30)
        self.point_at(target)
        self.xdotool("mouseup", 1)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)


def make_move(kiosk, move):
    """Drags the cards of a solitaire move, or taps the stock."""
    game = _game(kiosk.shown)
    source, _, target = move.partition(">")
    if move == "draw":
        kiosk.tap("stock", until=lambda shown: _game(shown).step > game.step)
        return
    cards = game.board.waste if source == "w" else game.board.piles[int(source[1]) - 1].face_up
    run = target.partition(":")[2]
    lifted = "waste" if source == "w" else f"pile:{source[1]}" + (f":{run}" if run not in ("", "1") else "")
    kiosk.until(lambda shown: shown.still)
    kiosk.drag(lifted, f"foundation:{cards[-1][1]}" if target == "f" else f"pile:{target[1]}")
    kiosk.until(lambda shown: _game(shown).step > game.step, move)


def _game(shown):
    return (shown.update.own or shown.update.view).game
