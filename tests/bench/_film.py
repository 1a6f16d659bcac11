"""A window in a process of its own, seen a frame at a time, and a finger that X takes for a real one."""

import ctypes
import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

FILMED = Path(__file__).with_name("_filmed.py")
PATIENCE_S = 60


def kiosk_of(dealer):
    return "kiosk", "--data", str(dealer.data)


class Film:
    """Of `cardhall ARGUMENTS`, or with none, of a bare Arcade window."""

    def __init__(self, *arguments, environment=None):
        self.began_s, self.latest = time.monotonic(), None
        command = [sys.executable, "-P", FILMED, *arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
        self._lines = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()

    def next(self, condition=lambda frame: True):
        deadline_s = time.monotonic() + PATIENCE_S
        while True:
            line = self._lines.get(timeout=max(deadline_s - time.monotonic(), 0))
            assert line, "The window has closed."
            self.latest = SimpleNamespace(**json.loads(line))
            if condition(self.latest):
                return self.latest

    def catch_up(self):
        while not self._lines.empty():
            self.next()
        return self.latest

    def until(self, condition):
        """Like `next`, but the frame that is on screen will do."""
        return self.latest if self.catch_up() and condition(self.latest) else self.next(condition)

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(b"")


class Finger:
    """By XTest, as xdotool does it, but with no process to start between the clock and the tap."""

    def __init__(self):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(os.environ["DISPLAY"].encode()))

    def move(self, x, y):
        self._test.XTestFakeMotionEvent(self._display, -1, round(x), round(y), 0)
        self._x.XFlush(self._display)

    def down(self):
        return self._button(True)

    def up(self):
        return self._button(False)

    def _button(self, is_down):
        at_s = time.monotonic()
        self._test.XTestFakeButtonEvent(self._display, 1, is_down, 0)
        self._x.XFlush(self._display)
        return at_s
