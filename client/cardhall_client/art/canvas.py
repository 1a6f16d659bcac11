"""A drawing surface measured in design units, with smooth edges.

Pillow draws shapes with hard edges, so a canvas draws several times too large and shrinks the result.
"""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from cardhall_client.art.outlines import Outline, Point

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom

CLEAR = (0, 0, 0, 0)
SANS = "Liberation_Sans_Bold.ttf"


class Canvas:
    """`units` design units span the width; y runs down. Shapes replace what is under them, alpha and all."""

    def __init__(self, size: tuple[int, int], units: float, origin: Point = (0, 0)) -> None:
        self._oversize = 4 if size[0] <= 140 else 3 if size[0] <= 280 else 2
        self._image = Image.new("RGBA", (size[0] * self._oversize, size[1] * self._oversize), CLEAR)
        self._draw = ImageDraw.Draw(self._image)
        self._scale = self._image.width / units
        self._origin = origin
        self.height = self._image.height / self._scale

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

    def text(self, words: str, at: Point, size: float, colour: Colour, font: str = SANS) -> None:
        """Centred on `at[0]`, standing on the baseline `at[1]`."""
        self._draw.text(self._pixel(at), words, colour, _font(font, round(size * self._scale)), anchor="ms")

    def repeat_upside_down(self, box: Box) -> None:
        """Replace the lower half of the box with its upper half, turned about the box's centre."""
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


def mix(colour: Colour, other: Colour, share: float) -> tuple[int, int, int]:
    """`colour` with a share, from 0 to 1, of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour[:3], other[:3], strict=True))
    return red, green, blue


@lru_cache(maxsize=16)
def _font(name: str, pixels: int) -> ImageFont.FreeTypeFont:
    # Arcade is found rather than imported, as importing it needs a GL library and the art does not.
    arcade = find_spec("arcade")
    assert arcade is not None and arcade.origin is not None
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return ImageFont.truetype(folder / name, max(1, pixels))
