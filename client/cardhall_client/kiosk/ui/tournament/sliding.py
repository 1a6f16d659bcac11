"""Text and bars as pictures, since a picture can slide where a label cannot."""

import math

from PIL import Image

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Align, Art, Motion, Picture
from cardhall_client.kiosk.ui.shaping import draw_line, shape
from cardhall_client.kiosk.ui.typesetting import LINE_HEIGHT, font_file, shortened, text_width

_BADGE_EM = 0.74  # of its height


def sliding_text(
    text: str, rect: Rect, type_: Type, ink: Colour, align: Align, motion: Motion | None
) -> Picture:
    """No larger than its text, since every different text costs a texture."""
    text = shortened(text, type_, rect.width)
    width = math.ceil(text_width(text, type_)) + 2
    x = rect.x + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    box = rect.centred(width, round(type_.size * LINE_HEIGHT))._replace(x=x)
    return Picture(Art(_text, (text, type_.face)), box, motion, tint=ink)


def plate(rect: Rect, fill: Colour, edge: Colour, motion: Motion | None) -> Picture:
    return Picture(Art(_plate, (fill, edge)), rect, motion)


def progress(rect: Rect, share: float, colour: Colour, motion: Motion | None) -> Picture:
    return Picture(Art(_progress, (share, colour)), rect, motion)


def block(rect: Rect, colour: Colour, motion: Motion | None = None) -> Picture:
    return Picture(Art(_swatch), rect, motion, tint=colour, stretched=True)


def badge(text: str, rect: Rect, fill: Colour, motion: Motion | None, ink: Colour = theme.INK) -> Picture:
    """A few letters on a plate of their own. See `badge_width`."""
    return Picture(Art(_badge, (text, fill, ink)), rect, motion)


def badge_width(text: str, height: float) -> int:
    return math.ceil(text_width(text, theme.LARGE) * height * _BADGE_EM / theme.LARGE.size + height / 2)


def _swatch(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), theme.WHITE)


def _badge(width: int, height: int, text: str, fill: Colour, ink: Colour) -> Image.Image:
    image, line = _plate(width, height, fill, fill), shape(text, font_file(theme.SANS_BOLD))
    em_px = min(height * _BADGE_EM, (width - height / 5) / line.width_em)
    draw_line(image, line, (width - line.width_em * em_px) / 2, height / 2 + 0.35 * em_px, em_px, ink)
    return image


def _text(width: int, height: int, text: str, face: str) -> Image.Image:
    image, line = Image.new("RGBA", (width, height)), shape(text, font_file(face))
    # A height that was rounded up would push the ends of a long line out of the picture.
    em_px = min(height / LINE_HEIGHT, width / (line.width_em or 1))
    draw_line(image, line, (width - line.width_em * em_px) / 2, height * 0.76, em_px, theme.WHITE)
    return image


def _plate(width: int, height: int, fill: Colour, edge: Colour) -> Image.Image:
    canvas = PillowCanvas((width, height), width)
    canvas.plate((0, 0, width, height), height * 0.18, fill, edge, max(height / 36, 1))
    return canvas.finish()


def _progress(width: int, height: int, share: float, colour: Colour) -> Image.Image:
    canvas = PillowCanvas((width, height), width)
    canvas.plate((0, 0, width, height), height / 2, theme.faded(theme.WHITE, 36))
    if share:
        canvas.plate((0, 0, max(width * share, height), height), height / 2, colour)
    return canvas.finish()
