"""Closed and open curves as lists of points, and the few ways in which the art combines them."""

import math
import re

Point = tuple[float, float]
Outline = tuple[Point, ...]

_STEPS_PER_CURVE = 12


def path(text: str) -> Outline:
    """Follow SVG path data that uses only the absolute commands M, L and C."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLC])([^MLC]*)", text):
        numbers = [float(number) for number in arguments.split()]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _bezier(points[-1], *pairs) if command == "C" else pairs
    return tuple(points)


def mirrored(outline: Outline) -> Outline:
    return tuple((-x, y) for x, y in outline)


def symmetric(right_half: str) -> Outline:
    """A whole shape from the path of its right half, which starts and ends on the line x = 0."""
    half = path(right_half)
    return half + mirrored(half)[::-1]


def placed(outline: Outline, at: Point, scale: float = 1, degrees: float = 0) -> Outline:
    """The outline scaled and turned clockwise about its origin, which then moves to `at`."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return tuple((at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in outline)


def arc(centre: Point, radius: float, start_degrees: float, end_degrees: float) -> Outline:
    """Clockwise from three o'clock."""
    steps = max(2, round(abs(end_degrees - start_degrees) / 4))
    angles = (start_degrees + (end_degrees - start_degrees) * step / steps for step in range(steps + 1))
    return tuple(around(centre, radius, angle) for angle in angles)


def around(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _bezier(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    def along(axis: int, t: float) -> float:
        u = 1 - t
        return u**3 * start[axis] + 3 * u * t * (u * first[axis] + t * second[axis]) + t**3 * end[axis]

    fractions = (step / _STEPS_PER_CURVE for step in range(1, _STEPS_PER_CURVE + 1))
    return [(along(0, t), along(1, t)) for t in fractions]
