"""Time left, as a ring or a bar. The ring prints its seconds, since colour alone says too little."""

import math

from PIL import Image, ImageDraw

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Art, Label, Panel, Picture, Scene

URGENT_S = 5
RING_STEPS = 30


def ring(rect: Rect, left_s: float, total_s: float, type_: Type = theme.BODY_BOLD) -> Scene:
    colour = theme.BAD if left_s <= URGENT_S else theme.ACCENT
    seconds = math.ceil(max(left_s, 0))
    # It moves once a second, with its number, so that a waiting screen is seldom redrawn.
    steps = math.ceil(RING_STEPS * min(seconds / max(total_s, 1), 1))
    yield Panel(rect, theme.NIGHT, None, radius=rect.height / 2)
    yield Picture(Art(_arc, (RING_STEPS,)), rect, tint=theme.faded(theme.WHITE, 40))
    yield Picture(Art(_arc, (steps,)), rect, tint=colour)
    yield Label(str(seconds), rect, type_, theme.TEXT)


def bar(rect: Rect, share: float, colour: Colour | None = None) -> Scene:
    """A bar that is `share` full: time left, or progress made."""
    yield Panel(rect, theme.faded(theme.BLACK, 120), None, radius=rect.height / 2)
    if share > 0:
        width = max(round(rect.width * min(share, 1)), rect.height)
        yield Panel(rect._replace(width=width), colour or theme.ACCENT, None, radius=rect.height / 2)


def _arc(width: int, height: int, steps: int) -> Image.Image:
    mask = Image.new("L", (width * 3, height * 3))
    box = (0, 0, mask.width - 1, mask.height - 1)
    if steps:
        ImageDraw.Draw(mask).arc(box, 270 - 360 * steps / RING_STEPS, 270, 255, round(mask.width * 0.1))
    image = Image.new("RGBA", (width, height), theme.WHITE)
    image.putalpha(mask.reduce(3))
    return image
