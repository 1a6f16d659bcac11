"""What the art draws on. A client brings its own canvas, of pixels or of shapes."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cardhall_client.art.outlines import Outline, Point

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom

WIDTH = 100  # of every `Drawing`, in its own units


class Canvas(Protocol):
    """Lengths are in the drawing's units, and y runs down. The edge of a disc or plate lies inside it."""

    height: float
    pixel: float  # the width of one, or 0 where there are none

    def shape(
        self, outline: Outline, fill: Colour, edge: Colour | None = None, weight: float = 0.5
    ) -> None: ...

    def line(self, outline: Outline, colour: Colour, weight: float = 0.5) -> None: ...

    def disc(
        self, at: Point, radius: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None: ...

    def plate(
        self, box: Box, corner: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None:
        """A rectangle with rounded corners."""

    def text(self, words: str, at: Point, size: float, colour: Colour) -> None:
        """In bold sans, centred on `at[0]`, standing on the baseline `at[1]`."""

    def repeat_upside_down(self, box: Box) -> None:
        """Replace the lower half of the box with its upper half, turned about the box's centre."""


class Drawing(NamedTuple):
    """The steps that draw a picture `WIDTH` wide and `aspect` times as tall."""

    draw: Callable[[Canvas], None]
    origin: Point  # from the top left corner
    aspect: float


def mix(colour: Colour, other: Colour, share: float) -> tuple[int, int, int]:
    """`colour` with a share, from 0 to 1, of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour[:3], other[:3], strict=True))
    return red, green, blue
