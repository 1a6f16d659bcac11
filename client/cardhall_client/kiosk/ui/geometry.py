"""Places on the canvas, whose origin is its top left corner, with y growing downward."""

import math
from typing import NamedTuple

SHORT_SIDE = 1080
MIN_LONG_SIDE = 1440


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: tuple[float, float], width: float, height: float) -> "Rect":
        return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width

    def contains(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def overlap(self, other: "Rect") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def centred(self, width: float, height: float) -> "Rect":
        return Rect.around(self.centre, width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip that was cut off, then the rest. The other cuts answer in the same order."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Rect(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        strip = Rect(self.x, self.bottom - height, self.width, height)
        return strip, Rect(self.x, self.y, self.width, self.height - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Rect(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        strip = Rect(self.right - width, self.y, width, self.height)
        return strip, Rect(self.x, self.y, self.width - width - gap, self.height)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]

    def grid(self, down: int, across: int, gap: float = 0) -> list["Rect"]:
        """In reading order."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


def wander(step: int) -> Point:
    """From -1 to 1 each way, and far from the step before: for moving what would otherwise burn in."""
    return Point(math.sin(step * 2.4), math.cos(step * 1.7))


def pixels_per_unit(width: int, height: int) -> float:
    return min(min(width, height) / SHORT_SIDE, max(width, height) / MIN_LONG_SIDE)


def canvas_for(width: int, height: int) -> Rect:
    """What a window of this many pixels is laid out on: at least 1440 by 1080, either way up."""
    scale = pixels_per_unit(width, height)
    return Rect(0, 0, round(width / scale), round(height / scale))
