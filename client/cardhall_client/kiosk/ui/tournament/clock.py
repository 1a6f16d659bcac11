"""A tournament's clock."""

import math
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.countdown import URGENT_S, bar
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.words import _

HURRY_S = 30
COUNTDOWN_HEIGHT = 220


class ClockReading(NamedTuple):
    """What the clock says at one moment."""

    left_s: float
    total_s: float
    paused: bool

    @property
    def share(self) -> float:
        """It moves once a second, so that a still screen is seldom redrawn."""
        return round(self.left_s) / max(self.total_s, 1)

    @property
    def moment(self) -> tuple[int, int]:
        """It looks the same until one of these changes: the figures round up, and the bar to the nearest."""
        return math.ceil(self.left_s), round(self.left_s)

    @property
    def face(self) -> tuple[str, Type]:
        """The dealer sends no time while the clock is stopped."""
        return (_("Paused"), theme.TITLE) if self.paused else (countdown_text(self.left_s), theme.HUGE)

    def colour(self, hurry_s: float) -> Colour:
        return theme.TEXT_SOFT if self.paused else theme.BAD if self.left_s <= hurry_s else theme.ACCENT


def countdown(rect: Rect, caption: str, clock: ClockReading) -> Scene:
    words, rest = rect.cut_top(48)
    track, digits = rest.cut_bottom(12, 8)
    (time, figures), colour = clock.face, clock.colour(URGENT_S)
    if not clock.paused:
        yield Label(caption, words, theme.LARGE)
    yield Label(time, digits, figures, colour)
    yield from bar(track.centred(min(track.width, 440), track.height), clock.share, colour)
