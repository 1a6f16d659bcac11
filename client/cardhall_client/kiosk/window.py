"""The window: asks its content for a scene, feeds it input, and draws only when something changed."""

import gc
import logging
import math
import os
import time
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import arcade
import pyglet
from arcade import key
from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.kiosk.input.controls import Controls, Listener
from cardhall_client.kiosk.input.joysticks import Joysticks
from cardhall_client.kiosk.input.mapping import Binding, ButtonMapping, read_mapping
from cardhall_client.kiosk.input.pointer import Pointer
from cardhall_client.kiosk.render.stage import Stage
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Element

T = TypeVar("T")

logger = logging.getLogger(__name__)

# Often enough for a clock to look alive. Input and news are laid out at once.
LOOK_EVERY_S = 0.1
# Whatever a screen's `moment` leaves out is late by no more than this.
LAYOUT_EVERY_S = 1.0
MIN_SIZE_PX = (480, 360)


class Content(Listener, Protocol):
    @property
    def screen_name(self) -> str: ...
    @property
    def four_colour(self) -> bool: ...
    @property
    def reduced_motion(self) -> bool: ...

    @property
    def language(self) -> str: ...

    @property
    def moment(self) -> object:
        """While this stays equal, and there is no news or input, the scene would be the same."""

    def touched(self) -> None:
        """Somebody is here: a finger has lifted, or a key or button has been pressed."""

    def update(self, now_s: float) -> bool:
        """Catch up with the world, and say whether there was news."""

    def compose(self, canvas: Rect) -> tuple[Art, list[Element]]:
        """The backdrop, and the scene in front of it."""

    def recover(self) -> None:
        """Something raised an error, which has been logged."""


class _Net:
    """Catches an error and hands it on. It is entered twice a frame, and `contextmanager` is slow."""

    def __init__(self, caught: Callable[[Exception], None]) -> None:
        self._caught = caught

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        self._caught(error)
        return True


class KioskWindow(arcade.Window):
    def __init__(
        self,
        content: Content,
        size: tuple[int, int] | None,
        mapping: ButtonMapping | None = None,
        *,
        has_mouse: bool = False,
        **opengl: Any,
    ) -> None:
        # Antialiasing costs a software renderer eight times as much; the art is smoothed instead.
        super().__init__(
            *(size or (1280, 720)),
            title="Cardhall",
            fullscreen=size is None,
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            **opengl,
        )
        if size is not None:
            self.set_minimum_size(*MIN_SIZE_PX)
        self._pointer = Pointer(time.monotonic(), shown=has_mouse)
        self.shows_pointer = True
        # What exists by now lasts for good, and each full collection would drop frames looking through it.
        gc.freeze()
        self.stage = Stage(self.ctx, self.get_framebuffer_size())
        self.mapping = mapping or read_mapping()
        self.joysticks = Joysticks(self.mapping.buttons)
        self._painted_with = (theme.ACCENT, "en")
        self._locked = False
        self._surviving = _Net(self._recover)
        self.host(content)

    def lock(self) -> None:
        """Leaves a player no way out: the desktop gets no keys, and the window cannot be asked to close."""
        self._locked = True
        # Under Xwayland a grab keeps nothing from the desktop, and sets pyglet chasing the focus for ever.
        if "WAYLAND_DISPLAY" not in os.environ:
            self.set_exclusive_keyboard(True)

    def on_close(self) -> None:
        if not self._locked:
            super().on_close()

    def close(self) -> None:
        pyglet.clock.unschedule(self._extra_frame)
        super().close()

    def host(self, content: Content) -> None:
        self.content = content
        self.controls = Controls(content)
        self.scene: list[Element] = []
        self.screen_name = ""
        self._laid_out_at_s = self._looked_at_s = -math.inf
        self._laid_out_for: object = None

    def targets(self) -> dict[str, Rect]:
        """What can be tapped now, by name, in pixels from the window's top left corner."""
        scale = self.width / self.stage.canvas.width
        return {t.name: Rect(*(side * scale for side in t.rect)) for t in self.controls.targets}

    def screenshot(self) -> Image:
        self.switch_to()
        self.stage.draw()
        self.stage.dirty = True
        return arcade.get_image().convert("RGB")

    def on_update(self, delta_time: float) -> None:
        now_s = time.monotonic()
        if self.fullscreen and self._pointer.is_shown(now_s) != self.shows_pointer:
            self.shows_pointer = not self.shows_pointer
            self.set_mouse_visible(self.shows_pointer)
        with self._surviving:
            for binding in self.joysticks.poll(now_s):
                self._obey(binding)
            if self.content.update(now_s) or self._is_out_of_date(now_s):
                self._lay_out(now_s)
            self.stage.advance(now_s)

    def draw(self, dt: float) -> None:
        # Redrawing a still screen would keep a core busy for months.
        if self.stage.dirty:
            super().draw(dt)

    def on_draw(self) -> None:
        with self._surviving:
            self.stage.draw()

    def on_expose(self) -> None:
        if hasattr(self, "stage"):
            self.stage.dirty = True

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._pointer.moved(math.hypot(dx, dy), time.monotonic())

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._pointer.pressed(time.monotonic())
        if button == arcade.MOUSE_BUTTON_LEFT:
            # Not yet a touch, or the idle warning's button would vanish from under the finger.
            self._take(self.controls.press, self._point(x, y), touched=False)
            # A press does not wait for the next frame. A release does, as the answer may come by then.
            pyglet.clock.unschedule(self._extra_frame)
            pyglet.clock.schedule_once(self._extra_frame, 0)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        with self._surviving:
            self.controls.drag(self._point(x, y))
        # Many drags can arrive within a frame, so their layout waits for it.
        self._laid_out_at_s = self._looked_at_s = -math.inf

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._take(self.controls.release, self._point(x, y))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol in self.mapping.keys:
            self._obey(self.mapping.keys[symbol])
        elif symbol == key.BACKSPACE:
            self.on_text("\b")

    def on_text(self, text: str) -> None:
        if text.isprintable() or text == "\b":
            for letter in text:
                # A key that is some cabinet's button must not type as well.
                if not (letter.isascii() and ord(letter.lower()) in self.mapping.keys):
                    self._take(self.controls.write, letter)

    def _extra_frame(self, elapsed_s: float) -> None:
        self.on_update(elapsed_s)
        self.draw(elapsed_s)

    def _obey(self, binding: Binding) -> None:
        if isinstance(binding, Command):
            self._take(self.controls.command, binding)
        else:
            self._take(self.controls.push, binding)

    def _take(self, handle: Callable[[T, float], None], given: T, *, touched: bool = True) -> None:
        now_s = time.monotonic()
        with self._surviving:
            handle(given, now_s)
            if touched:
                self.content.touched()
            # The next event may already be queued, and must meet the targets that this one left.
            self._lay_out(now_s)

    def _recover(self, error: Exception) -> None:
        logger.error("The %s screen failed", self.content.screen_name, exc_info=error)
        self.content.recover()
        self.stage.clear()
        self.host(self.content)

    def _is_out_of_date(self, now_s: float) -> bool:
        if now_s - self._looked_at_s < LOOK_EVERY_S:
            return False
        self._looked_at_s = now_s
        return (
            now_s - self._laid_out_at_s >= LAYOUT_EVERY_S
            or self.content.moment != self._laid_out_for
            or self.get_framebuffer_size() != self.stage.size_px
        )

    def _point(self, x: int, y: int) -> Point:
        scale = self.stage.canvas.width / self.width
        return Point(x * scale, (self.height - y) * scale)

    def _lay_out(self, now_s: float) -> None:
        size_px = self.get_framebuffer_size()
        if min(size_px) < 1:
            return
        # Card backs are painted in the accent colour, and a table's rules in the player's language.
        paints = (theme.ACCENT, self.content.language)
        if size_px != self.stage.size_px or paints != self._painted_with:
            self.stage, self._painted_with = Stage(self.ctx, size_px), paints
            # An atlas and its regions refer to each other, which would keep the old one for a long while.
            gc.collect()
        stage, content = self.stage, self.content
        backdrop, self.scene = content.compose(stage.canvas)
        if content.screen_name != self.screen_name:
            self.screen_name, self.controls.focus.name = content.screen_name, None
            stage.clear()
        if content.four_colour != stage.textures.four_colour:
            stage.textures.four_colour = content.four_colour
            stage.clear()
        stage.animate = not content.reduced_motion
        self.controls.show(self.scene)
        stage.show(backdrop, [*self.scene, *self.controls.marks()], now_s)
        self._laid_out_at_s = self._looked_at_s = now_s
        self._laid_out_for = content.moment
