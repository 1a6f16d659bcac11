"""Amounts as stacks of chips."""

from cardhall_client.art.chips import DENOMINATIONS, SIDE_ASPECT, SIDE_THICKNESS
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.painting import paint_chip_side, paint_chip_top
from cardhall_client.kiosk.ui.scene import Art, Motion, Picture, Scene

DIAMETER = 62
TALLEST = 7
SLIDE_S = 0.45


def chips_in(tenths: int) -> list[int]:
    """The fewest chips, largest first. A stack is a picture; the figure beside it is exact."""
    left, chips = max(tenths // 10, tenths > 0), list[int]()
    for value in reversed(DENOMINATIONS):
        many, left = divmod(left, value)
        chips += [value] * min(many, TALLEST)
    return chips[:TALLEST]


def stack(key: object, tenths: int, foot: Point, origin: Point, exit_: Point) -> Scene:
    for level, value in enumerate(chips_in(tenths)):
        centre = (foot.x, foot.y - level * DIAMETER * SIDE_THICKNESS)
        motion = Motion((key, level), origin, exit_, duration_s=SLIDE_S)
        yield Picture(
            Art(paint_chip_side, (value,)), Rect.around(centre, DIAMETER, DIAMETER * SIDE_ASPECT), motion
        )


def chip_art(value: int) -> Art:
    return Art(paint_chip_top, (value,))


def heap(values: tuple[int, int], foot: Point) -> Scene:
    """Two large stacks for show, the taller one behind."""
    diameter = 110
    for value, height, shift in zip(values, (9, 5), (Point(-28, -22), Point(28, 14)), strict=True):
        for level in range(height):
            centre = (
                foot.x + shift.x + level * 7 % 5 - 2,
                foot.y + shift.y - level * diameter * SIDE_THICKNESS,
            )
            yield Picture(
                Art(paint_chip_side, (value,)), Rect.around(centre, diameter, diameter * SIDE_ASPECT)
            )
