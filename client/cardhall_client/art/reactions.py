"""The pictures of reactions, each on a pale disc so that it shows on felt and on any wall."""

from collections.abc import Callable

from cardhall_client.art.canvas import Canvas, Drawing
from cardhall_client.art.outlines import arc, mirrored, path, placed, symmetric

_INK = (44, 28, 16)
_PAPER = (255, 250, 236)
_FACE = (255, 206, 64)
_RED = (226, 56, 72)
_GREEN = (36, 150, 76)
_BLUE = (60, 140, 240)
_HEART = symmetric("M 0 -14 C 8 -34 36 -28 35 -7 C 34 10 14 22 0 35")


def reaction_drawing(kind: str) -> Drawing:
    return Drawing(_FIGURES[kind], (50, 50), 1)


def _disc(canvas: Canvas, fill: tuple[int, int, int]) -> None:
    canvas.disc((0, 0), 49.5, fill, _INK, 3)


def _both_sides(canvas: Canvas, right: str) -> None:
    canvas.line(path(right), _INK, 5)
    canvas.line(mirrored(path(right)), _INK, 5)


def _cheer(canvas: Canvas) -> None:
    _disc(canvas, _PAPER)
    thumb = "M -15 -4 C -7 -11 -3 -20 -2 -32 C 3 -39 13 -33 11 -21 L 9 -10 L 26 -10"
    canvas.shape(path(f"{thumb} C 36 -9 34 0 33 4 L 28 22 C 27 27 23 28 18 28 L -15 26"), _FACE, _INK, 3)
    for y in (0, 9, 18):
        canvas.line(path(f"M 19 {y} L {33 - y / 4} {y}"), _INK, 2.5)
    canvas.plate((-33, -8, -14, 29), 3, _BLUE, _INK, 3)


def _laugh(canvas: Canvas) -> None:
    _disc(canvas, _FACE)
    _both_sides(canvas, "M 9 -11 C 12 -24 24 -24 27 -11")
    canvas.shape(arc((0, 4), 30, 0, 180), _INK)
    canvas.shape(symmetric("M 0 19 C 7 19 13 22 15 26 C 10 30 5 31 0 31"), _RED)


def _wow(canvas: Canvas) -> None:
    _disc(canvas, _FACE)
    _both_sides(canvas, "M 9 -29 C 14 -35 22 -34 27 -27")
    for x in (-17, 17):
        canvas.disc((x, -11), 11, _PAPER, _INK, 2.5)
        canvas.disc((x, -11), 4.5, _INK)
    canvas.plate((-11, 7, 11, 36), 11, _INK)


def _ouch(canvas: Canvas) -> None:
    _disc(canvas, _FACE)
    _both_sides(canvas, "M 27 -21 L 10 -11 L 27 -3")
    canvas.line(path("M -20 28 C -12 10 12 10 20 28"), _INK, 6)
    canvas.shape(placed(symmetric("M 0 -11 C 4 -4 7 0 7 4 C 7 9 3 11 0 11"), (32, 13)), _BLUE)


def _luck(canvas: Canvas) -> None:
    _disc(canvas, _PAPER)
    canvas.line(path("M 0 0 C 0 20 2 30 9 39"), _GREEN, 5)
    for degrees in (45, 135, 225, 315):
        canvas.shape(placed(placed(_HEART, (0, -37)), (0, -3), 0.54, degrees), _GREEN, _PAPER, 1.5)


def _love(canvas: Canvas) -> None:
    _disc(canvas, _PAPER)
    canvas.shape(_HEART, _RED)


_FIGURES: dict[str, Callable[[Canvas], None]] = {
    "cheer": _cheer,
    "laugh": _laugh,
    "wow": _wow,
    "ouch": _ouch,
    "luck": _luck,
    "love": _love,
}
