"""Paints drawings with Pillow, at the size that they will be shown, so that they are sharp on any screen.

Pillow draws shapes with hard edges, so a canvas draws several times too large and shrinks the result.
"""

import math

from PIL import Image, ImageDraw, ImageFilter

from cardhall_client.art import chips, deck, theme
from cardhall_client.art.canvas import WIDTH, Box, Colour, Drawing
from cardhall_client.art.outlines import Outline, Point
from cardhall_client.kiosk.ui.typesetting import font

SHADOW_MARGIN = 0.12  # of the card's width, on every side


class PillowCanvas:
    """A `Canvas` that is `units` wide. Shapes replace what is under them, alpha and all."""

    def __init__(self, size: tuple[int, int], units: float, origin: Point = (0, 0)) -> None:
        self._oversize = 4 if size[0] <= 140 else 3 if size[0] <= 280 else 2
        self._image = Image.new("RGBA", (size[0] * self._oversize, size[1] * self._oversize), theme.CLEAR)
        self._draw = ImageDraw.Draw(self._image)
        self._scale = self._image.width / units
        self._origin = origin
        self.height = self._image.height / self._scale
        self.pixel = units / size[0]

    def shape(self, outline: Outline, fill: Colour, edge: Colour | None = None, weight: float = 0.5) -> None:
        self._draw.polygon([self._pixel(point) for point in outline], fill)
        if edge:
            self.line((*outline, outline[0]), edge, weight)

    def line(self, outline: Outline, colour: Colour, weight: float = 0.5) -> None:
        pixels = [self._pixel(point) for point in outline]
        self._draw.line(pixels, colour, self._thickness(weight), joint="curve")

    def disc(
        self, at: Point, radius: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None:
        box = (at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)
        self._draw.ellipse(self._pixel_box(box), fill, edge, self._thickness(weight))

    def plate(
        self, box: Box, corner: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None:
        radius = round(corner * self._scale)
        self._draw.rounded_rectangle(self._pixel_box(box), radius, fill, edge, self._thickness(weight))

    def text(self, words: str, at: Point, size: float, colour: Colour) -> None:
        face = font(theme.SANS_BOLD, max(1, round(size * self._scale)))
        self._draw.text(self._pixel(at), words, colour, face, anchor="ms")

    def repeat_upside_down(self, box: Box) -> None:
        left, top, right, bottom = self._pixel_box(box)
        half = (bottom + 2 - top) // 2
        upper = self._image.crop((left, top, right + 1, top + half))
        self._image.paste(upper.transpose(Image.Transpose.ROTATE_180), (left, bottom + 1 - half))

    def finish(self) -> Image.Image:
        return self._image.reduce(self._oversize)

    def _pixel(self, point: Point) -> Point:
        return (point[0] + self._origin[0]) * self._scale, (point[1] + self._origin[1]) * self._scale

    def _pixel_box(self, box: Box) -> tuple[int, int, int, int]:
        (left, top), (right, bottom) = self._pixel(box[:2]), self._pixel(box[2:])
        left, top = round(left), round(top)
        return left, top, max(left, round(right) - 1), max(top, round(bottom) - 1)

    def _thickness(self, weight: float) -> int:
        return max(1, round(weight * self._scale))


def paint(drawing: Drawing, width: int) -> Image.Image:
    return _painted(drawing, (width, round(width * drawing.aspect)))


def paint_slot(width: int, _height: int, mark: str) -> Image.Image:
    """For an `Art`, as are the chips."""
    return paint(deck.card_slot(mark), width)


def paint_chip_top(width: int, _height: int, value: int) -> Image.Image:
    return paint(chips.chip_top(value), width)


def paint_chip_side(width: int, _height: int, value: int) -> Image.Image:
    """A chip as a seated player sees it: its top foreshortened, above its edge."""
    chip = _painted(chips.chip_edge(value), (width, math.ceil(width * chips.SIDE_ASPECT)))
    top_size = (width, max(1, round(width * chips.SIDE_SQUASH)))
    chip.alpha_composite(paint(chips.chip_top(value), width).resize(top_size, Image.Resampling.LANCZOS))
    return chip


def paint_card_shadow(width: int) -> Image.Image:
    """Centred on its card, and larger than it by `SHADOW_MARGIN` on every side."""
    margin = round(width * SHADOW_MARGIN)
    size = (width + 2 * margin, round(width * deck.ASPECT) + 2 * margin)
    shade = Image.new("L", size)
    card = (margin, margin, size[0] - margin - 1, size[1] - margin - 1)
    ImageDraw.Draw(shade).rounded_rectangle(card, width * deck.CORNER / WIDTH, 120)
    shadow = Image.new("RGBA", size, theme.CLEAR)
    shadow.putalpha(shade.filter(ImageFilter.GaussianBlur(margin / 3)))
    return shadow


def _painted(drawing: Drawing, size: tuple[int, int]) -> Image.Image:
    canvas = PillowCanvas(size, WIDTH, drawing.origin)
    drawing.draw(canvas)
    return canvas.finish()
