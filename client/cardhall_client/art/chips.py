"""Chips, from above and in a stack. Each bears its value, so that colour alone never tells them apart."""

from cardhall_client.art.canvas import Canvas, Colour, Drawing, mix
from cardhall_client.art.outlines import Outline, arc

DENOMINATIONS = (1, 5, 25, 100, 500)
SIDE_ASPECT = 0.62  # the height of a chip seen from a seat, as a share of its diameter
SIDE_THICKNESS = 0.11  # how far each chip of a stack sits above the last, as a share of its diameter
SIDE_SQUASH = SIDE_ASPECT - SIDE_THICKNESS  # how far its top is foreshortened

_IVORY = (250, 246, 234)
_DARK = (20, 20, 28)
_CLAY_AND_SPOTS: dict[int, tuple[Colour, Colour]] = {
    1: ((232, 228, 216), (40, 84, 170)),
    5: ((198, 34, 46), _IVORY),
    25: ((26, 142, 82), _IVORY),
    100: ((38, 38, 48), _IVORY),
    500: ((112, 56, 164), (246, 208, 96)),
}
_SPOT_DEGREES = range(30, 390, 60)
_SPOT_HALF_DEGREES = 11


def chip_top(value: int) -> Drawing:
    return Drawing(lambda canvas: _draw_top(canvas, value), (50, 50), 1)


def chip_edge(value: int) -> Drawing:
    """What a seated player sees below a chip's top."""
    return Drawing(lambda canvas: _draw_edge(canvas, value), (50, 50 * SIDE_SQUASH), SIDE_ASPECT)


def _draw_top(canvas: Canvas, value: int) -> None:
    clay, spots = _CLAY_AND_SPOTS[value]
    canvas.disc((0, 0), 50, clay)
    for degrees in _SPOT_DEGREES:
        canvas.shape(_spot(degrees, 37, 49), spots)
    canvas.disc((0, 0), 50, None, mix(clay, _DARK, 0.45), 1.8)
    for degrees in range(0, 360, 20):
        canvas.line(arc((0, 0), 33, degrees - 5, degrees + 5), spots, 1.6)
    canvas.disc((0, 0), 29.5, _IVORY, mix(clay, _DARK, 0.35), 1.2)
    size = {1: 42, 2: 37, 3: 29}[len(str(value))]
    canvas.text(str(value), (0, size * 0.35), size, mix(spots if value == 1 else clay, _DARK, 0.3))


def _draw_edge(canvas: Canvas, value: int) -> None:
    clay, spots = _CLAY_AND_SPOTS[value]
    thickness = 100 * SIDE_THICKNESS

    def edge(start_degrees: float, end_degrees: float) -> Outline:
        rim = tuple((x, y * SIDE_SQUASH) for x, y in arc((0, 0), 49.4, start_degrees, end_degrees))
        return rim + tuple((x, y + thickness) for x, y in reversed(rim))

    canvas.shape(edge(0, 180), mix(clay, _DARK, 0.25))
    for degrees in _SPOT_DEGREES[:3]:
        canvas.shape(edge(degrees - _SPOT_HALF_DEGREES, degrees + _SPOT_HALF_DEGREES), mix(spots, _DARK, 0.2))
    canvas.line(edge(0, 180), mix(clay, _DARK, 0.7), 1.4)


def _spot(degrees: float, inner: float, outer: float) -> Outline:
    start, end = degrees - _SPOT_HALF_DEGREES, degrees + _SPOT_HALF_DEGREES
    return arc((0, 0), outer, start, end) + arc((0, 0), inner, end, start)
