"""Joysticks, gamepads and the encoders that pose as them, plugged in at any time.

pyglet's `ControllerManager` reports only devices with a gamepad's buttons, and an arcade encoder may have
a joystick's. `get_joysticks` finds both, so it is asked again whenever the device files change.
"""

import logging
import math
from collections.abc import Mapping
from pathlib import Path

import pyglet.input
from pyglet.input.base import DeviceException, Joystick

from cardhall_client.kiosk.input.mapping import Binding
from cardhall_client.kiosk.ui.focus import Command

logger = logging.getLogger(__name__)

DEVICE_FILES = Path("/dev/input")
LOOK_EVERY_S = 1.0
REPEAT_AFTER_S = 0.45
REPEAT_EVERY_S = 0.14
# Two thresholds, so that a stick trembling at one of them moves the focus once.
PUSHED, LET_GO = 0.6, 0.35


class Joysticks:
    def __init__(self, buttons: Mapping[int, Binding]) -> None:
        self._buttons = buttons
        self._open: list[Joystick] = []
        self._files: set[tuple[str, int]] | None = None
        self._look_at_s = -math.inf
        self._events: list[Binding] = []
        self._held: dict[Joystick, Command] = {}
        self._repeat_at_s = math.inf

    def poll(self, now_s: float) -> list[Binding]:
        """What has been pressed since the last call, with repeats for a stick that is held over."""
        if now_s >= self._look_at_s:
            self._look_at_s = now_s + LOOK_EVERY_S
            if (files := _device_files()) != self._files:
                self._files = files
                self._reopen()
        events, self._events = self._events, []
        if events:
            self._repeat_at_s = now_s + REPEAT_AFTER_S
        elif now_s >= self._repeat_at_s:
            self._repeat_at_s = now_s + REPEAT_EVERY_S
            events += self._held.values()
        return events

    def close(self) -> None:
        for joystick in self._open:
            joystick.close()
        self._open, self._held = [], {}

    def on_joybutton_press(self, joystick: Joystick, index: int) -> None:
        if binding := self._buttons.get(index + 1):
            self._events.append(binding)

    def on_joyaxis_motion(self, joystick: Joystick, axis: str, value: float) -> None:
        self._follow(joystick)

    def on_joyhat_motion(self, joystick: Joystick, hat_x: float, hat_y: float) -> None:
        self._follow(joystick)

    def _follow(self, joystick: Joystick) -> None:
        # A stick's y grows downward, and a hat's upward.
        right, down = joystick.x + joystick.hat_x, joystick.y - joystick.hat_y
        leaning = {Command.LEFT: -right, Command.RIGHT: right, Command.UP: -down, Command.DOWN: down}
        if joystick in self._held and leaning[self._held[joystick]] > LET_GO:
            return
        self._held.pop(joystick, None)
        direction = max(leaning, key=leaning.__getitem__)
        if leaning[direction] > PUSHED:
            self._held[joystick] = direction
            self._events.append(direction)

    def _reopen(self) -> None:
        self.close()
        try:
            found = pyglet.input.get_joysticks()
        except OSError:  # Linux has no /dev/input until something is plugged in
            return
        for joystick in found:
            try:
                joystick.open()
            except DeviceException as error:
                logger.warning("Cannot use %s: %s", joystick.device.name, error)
            else:
                joystick.push_handlers(self)
                self._open.append(joystick)


def _device_files() -> set[tuple[str, int]]:
    """With their times of change, since udev lets us open a new file only a moment after it appears."""
    try:
        return {(path.name, path.stat().st_ctime_ns) for path in DEVICE_FILES.glob("event*")}
    except OSError:  # unplugged as we looked
        return set()
