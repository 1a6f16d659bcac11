"""Routes fingers, keys and buttons to a screen and its targets. It knows nothing of windows."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.focus import Command, Focus
from cardhall_client.kiosk.ui.geometry import Point
from cardhall_client.kiosk.ui.scene import Element, Layer, Panel, Target, Veil, live_targets

DOUBLE_TAP_REACH = 48
FINGER_SLIP = 24


class Listener(Protocol):
    def press(self, point: Point) -> bool: ...
    def drag(self, point: Point) -> None: ...
    def release(self, point: Point) -> None: ...
    def command(self, command: Command) -> bool: ...
    def write(self, letter: str) -> bool: ...
    def tapped(self) -> None: ...


class _Tap(NamedTuple):
    name: str
    point: Point | None
    at_s: float


class Controls:
    def __init__(self, listener: Listener) -> None:
        self.focus = Focus()
        self._listener = listener
        self._scene: Sequence[Element] = ()
        self._pressed: Target | None = None
        self._dragging = False
        self._last_tap = _Tap("", None, -math.inf)

    def show(self, scene: Sequence[Element]) -> None:
        self._scene = scene

    @property
    def targets(self) -> list[Target]:
        """Found when they are wanted, as most scenes come and go untouched."""
        return live_targets(self._scene)

    @property
    def _veiled(self) -> bool:
        return Veil in map(type, self._scene)

    def marks(self) -> Iterator[Element]:
        """The shade on a pressed target and the ring round the focused one."""
        yield Layer()
        if pressed := self._pressed:
            yield Panel(pressed.rect, theme.faded(theme.BLACK, 70), None, radius=pressed.radius)
        if self.focus.visible and (focused := self.focus.among(self.targets)):
            yield Panel(
                focused.rect.inset(-7), theme.CLEAR, theme.FOCUS, radius=focused.radius + 7, edge_width=5
            )

    def is_double_tap(self, target: Target, point: Point | None, now_s: float) -> bool:
        """Whether this would be the tail of a double tap, or with no point, of a double key press."""
        last = self._last_tap
        if now_s - last.at_s > theme.DOUBLE_TAP_S or (target.repeats and target.name == last.name):
            return False
        if point is None or last.point is None:
            return point == last.point
        return math.dist(point, last.point) < DOUBLE_TAP_REACH

    def press(self, point: Point, now_s: float) -> None:
        self.focus.visible = False
        self._dragging = not self._veiled and self._listener.press(point)
        under = [target for target in self.targets if target.rect.contains(point)]
        if under and not self._dragging and not self.is_double_tap(under[-1], point, now_s):
            self._pressed = under[-1]

    def drag(self, point: Point) -> None:
        if self._dragging:
            self._listener.drag(point)
        elif self._pressed and not self._pressed.rect.inset(-FINGER_SLIP).contains(point):
            self._pressed = None

    def release(self, point: Point, now_s: float) -> None:
        pressed, self._pressed = self._pressed, None
        if self._dragging:
            self._dragging = False
            self._listener.release(point)
        elif pressed:
            # The scene may have changed under the finger; only the same target may answer.
            self._take([target for target in self.targets if target.name == pressed.name], point, now_s)

    def command(self, command: Command, now_s: float) -> None:
        was_visible, self.focus.visible = self.focus.visible, True
        if not self._veiled and self._listener.command(command):
            return
        if command is Command.BACK:
            self._take([target for target in self.targets if target.escape], None, -math.inf)
        elif was_visible and command is Command.SELECT:
            focused = self.focus.among(self.targets)
            if focused and not self.is_double_tap(focused, None, now_s):
                if focused.repeats:
                    self.focus.name = focused.name
                self._take([focused], None, now_s)
        elif was_visible:
            self.focus.move(command, self.targets)
            self._last_tap = self._last_tap._replace(at_s=-math.inf)

    def write(self, letter: str, now_s: float) -> None:
        if self._listener.write(letter):
            self.focus.visible, self.focus.name = True, None
            self._last_tap = self._last_tap._replace(at_s=-math.inf)
            return
        self._take_by_key([target for target in self.targets if target.shortcut == letter.lower()], now_s)

    def push(self, names: Collection[str], now_s: float) -> None:
        """A cabinet's button for whichever of these targets is on screen."""
        self._take_by_key([target for target in self.targets if target.name in names], now_s)

    def _take_by_key(self, matches: Sequence[Target], now_s: float) -> None:
        same_key = any(target.name == self._last_tap.name for target in matches)
        if not (same_key and self.is_double_tap(matches[-1], None, now_s)):
            self._take(matches, None, now_s)

    def _take(self, matches: Sequence[Target], point: Point | None, now_s: float) -> None:
        if matches:
            self._last_tap = _Tap(matches[-1].name, point, now_s)
            self._listener.tapped()
            matches[-1].action()
