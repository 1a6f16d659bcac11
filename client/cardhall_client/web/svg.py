"""Draws the art as SVG."""

import math
from html import escape

from cardhall_client.art.canvas import WIDTH, Box, Colour, Drawing
from cardhall_client.art.outlines import Outline, Point

# In the drawing's units. A card is never shown so large that this is a pixel.
_TOLERANCE = 0.12
_FONTS = "'Liberation Sans',Arial,Helvetica,sans-serif"


def css_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()[: 6 if colour[3:] == (255,) else 8]


def svg(drawing: Drawing) -> str:
    canvas = _SvgCanvas(WIDTH * drawing.aspect)
    drawing.draw(canvas)
    box = f"{-drawing.origin[0]:g} {-drawing.origin[1]:g} {WIDTH} {canvas.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{WIDTH}" height="{canvas.height:g}"'
        f' stroke-linejoin="round">{"".join(canvas.elements)}</svg>'
    )


class _SvgCanvas:
    pixel = 0.0

    def __init__(self, height: float) -> None:
        self.height = height
        self.elements: list[str] = []

    def shape(self, outline: Outline, fill: Colour, edge: Colour | None = None, weight: float = 0.5) -> None:
        self.elements.append(f'<path d="{_path(outline)}z"{_paint(fill, edge, weight)}/>')

    def line(self, outline: Outline, colour: Colour, weight: float = 0.5) -> None:
        self.elements.append(f'<path d="{_path(outline)}"{_paint(None, colour, weight)}/>')

    def disc(
        self, at: Point, radius: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None:
        radius -= weight / 2 if edge else 0
        circle = f'cx="{at[0]:.4g}" cy="{at[1]:.4g}" r="{radius:.4g}"'
        self.elements.append(f"<circle {circle}{_paint(fill, edge, weight)}/>")

    def plate(
        self, box: Box, corner: float, fill: Colour | None, edge: Colour | None = None, weight: float = 0.5
    ) -> None:
        inset = weight / 2 if edge else 0
        self.elements.append(f'<rect {_rectangle(box, inset)} rx="{corner:g}"{_paint(fill, edge, weight)}/>')

    def text(self, words: str, at: Point, size: float, colour: Colour) -> None:
        self.elements.append(
            f'<text x="{at[0]:g}" y="{at[1]:g}" font-size="{size:g}" font-family="{_FONTS}"'
            f' font-weight="bold" text-anchor="middle" fill="{css_colour(colour)}">{escape(words)}</text>'
        )

    def repeat_upside_down(self, box: Box) -> None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, (top + bottom) / 2
        self.elements = [
            f'<g id="a">{"".join(self.elements)}</g>',
            f'<clipPath id="b"><rect {_rectangle((left, top, right, y))}/></clipPath>',
            f'<use href="#a" clip-path="url(#b)" transform="rotate(180 {x:g} {y:g})"/>',
        ]


def _paint(fill: Colour | None, edge: Colour | None, weight: float) -> str:
    stroke = f' stroke="{css_colour(edge)}" stroke-width="{weight:.3g}"' if edge else ""
    return f' fill="{css_colour(fill) if fill else "none"}"{stroke}'


def _rectangle(box: Box, inset: float = 0) -> str:
    left, top, right, bottom = box
    width, height = right - left - 2 * inset, bottom - top - 2 * inset
    return f'x="{left + inset:g}" y="{top + inset:g}" width="{width:g}" height="{height:g}"'


def _path(outline: Outline) -> str:
    """Each point from the last, in tenths: a shape that is used twice then compresses to nothing."""
    tenths = [(round(10 * x), round(10 * y)) for x, y in _thinned(outline)]
    steps = zip([(0, 0), *tenths], tenths, strict=False)
    return "m" + " ".join(f"{(x - x0) / 10:g} {(y - y0) / 10:g}" for (x0, y0), (x, y) in steps)


def _thinned(outline: Outline) -> Outline:
    """Without the points that lie on the way between others (Douglas and Peucker)."""
    if len(outline) < 3:
        return outline
    (x0, y0), (x1, y1) = outline[0], outline[-1]
    length = math.hypot(x1 - x0, y1 - y0)

    def distance(index: int) -> float:
        x, y = outline[index][0] - x0, outline[index][1] - y0
        return abs((x1 - x0) * y - (y1 - y0) * x) / length if length > _TOLERANCE else math.hypot(x, y)

    farthest = max(range(1, len(outline) - 1), key=distance)
    if distance(farthest) < _TOLERANCE:
        return outline[0], outline[-1]
    return _thinned(outline[: farthest + 1])[:-1] + _thinned(outline[farthest:])
