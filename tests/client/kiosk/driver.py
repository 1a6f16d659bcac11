"""Works a real window as a player would, through the same events that X sends it."""

import time

import arcade
from arcade import key
from pyglet.event import EventDispatcher

from tests.client.kiosk.scenes import texts

# Only to end a hung test. A house edge, worked out at low priority, takes a minute on a busy machine.
PATIENCE_S = 180
# Under a software renderer, drawing is most of a frame's cost.
DRAW_EVERY_S = 0.5


class Driver:
    def __init__(self, window, dealer):
        self.window = window
        self.dealer = dealer
        self.kiosk = window.content
        self._drawn_at_s, self._drawn_screen = 0, None

    @property
    def latest(self):
        return self.kiosk.latest

    @property
    def texts(self):
        return texts(self.window.scene)

    def frame(self):
        self._catch_up()
        self._draw()

    def _light_frame(self):
        """Draws each new screen, and otherwise seldom."""
        self._catch_up()
        is_due = time.monotonic() - self._drawn_at_s > DRAW_EVERY_S
        if is_due or self.window.screen_name != self._drawn_screen:
            self._draw()

    def _catch_up(self):
        self.window.switch_to()
        self.window.dispatch_events()
        self.window.on_update(0)

    def _draw(self):
        self.window.draw(0)
        self._drawn_at_s, self._drawn_screen = time.monotonic(), self.window.screen_name

    def skip(self, seconds):
        """Puts the kiosk's clock forward, with nobody touching it."""
        update = self.kiosk.update
        self.kiosk.update = lambda now_s: update(now_s + seconds)
        self.frame()

    def wait_until(self, condition, what="the condition"):
        deadline_s = time.monotonic() + PATIENCE_S
        while True:
            self._light_frame()
            if result := condition():
                return result
            assert time.monotonic() < deadline_s, (
                f"Gave up waiting for {what} on {self.window.screen_name}, "
                f"with {list(self.window.targets())} and {self.texts}"
            )
            time.sleep(0.01)  # only to leave the dealer a core

    def wait_for_screen(self, name):
        self.wait_until(lambda: self.window.screen_name == name, f"the {name} screen")

    def wait_for_text(self, words):
        self.wait_until(lambda: any(words in text for text in self.texts), repr(words))

    def wait_for_answers(self):
        self.wait_until(lambda: not self.kiosk.pending, "the dealer's answer")

    def tap(self, *names):
        """Each when it appears, and never so soon as to be the tail of a double tap."""
        for name in names:
            self.wait_until(lambda name=name: self._ready(name, by_pointer=True), name)
            self.tap_at(self.window.targets()[name].centre)

    def tap_at(self, point):
        """In pixels from the top left corner, as `window.targets()` gives them."""
        self.drag(point, point)

    def drag(self, start, end):
        (x, y), (to_x, to_y) = ((round(x), round(self.window.height - y)) for x, y in (start, end))
        left = arcade.MOUSE_BUTTON_LEFT
        self._send("on_mouse_press", x, y, left, 0)
        if start != end:
            self._send("on_mouse_drag", to_x, to_y, to_x - x, to_y - y, left, 0)
            self._light_frame()
        self._send("on_mouse_release", to_x, to_y, left, 0)

    def press(self, *symbols):
        for symbol in symbols:
            self._send("on_key_press", symbol, 0)

    def enter(self, name):
        """Press Enter once the focus is on this target."""
        controls = self.window.controls
        self.wait_until(lambda: self._ready(name, by_pointer=False), name)
        assert controls.focus.among(controls.targets).name == name
        self.press(*[key.ENTER] * (1 if controls.focus.visible else 2))

    def type(self, text):
        self._send("on_text", text)

    def _ready(self, name, by_pointer):
        controls = self.window.controls
        return any(
            not controls.is_double_tap(target, target.rect.centre if by_pointer else None, time.monotonic())
            for target in controls.targets
            if target.name == name
        )

    def _send(self, event, *arguments):
        # The window's own `dispatch_event` would queue it for a later frame.
        EventDispatcher.dispatch_event(self.window, event, *arguments)
