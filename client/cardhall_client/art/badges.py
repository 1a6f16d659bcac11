"""The badges: a rosette with a figure, coloured by the game that it is for."""

from collections.abc import Callable

from cardhall_client.art.canvas import Canvas, Colour, Drawing, mix
from cardhall_client.art.emblems import COLOURS
from cardhall_client.art.outlines import arc, around, mirrored, path, placed, symmetric
from cardhall_client.art.suits import draw_suit

_Figure = Callable[[Canvas, Colour, Colour], None]

_DARK = (14, 16, 28)
_UNEARNED = (72, 94, 86)
_POINTS = 16


def badge_drawing(badge: str, *, earned: bool) -> Drawing:
    """One that is yet to be earned has no ribbons and no colour."""
    colour, figure = BADGES[badge]
    ground = COLOURS[colour] if earned else _UNEARNED
    ink = mix(ground, _DARK, 0.88 if earned else 0.6)

    def draw(canvas: Canvas) -> None:
        ribbon = path("M 6 24 L 26 16 L 41 46 L 29 44 L 22 55")
        for each in (ribbon, mirrored(ribbon)) if earned else ():
            canvas.shape(each, mix(ground, _DARK, 0.4))
        rim = tuple(around((0, 0), 39 if n % 2 else 44, 180 * n / _POINTS) for n in range(2 * _POINTS))
        canvas.shape(rim, mix(ground, _DARK, 0.22))
        canvas.disc((0, 0), 35, ground)
        figure(canvas, ink, ground)

    return Drawing(draw, (50, 44.5), 1)


def _tick(canvas: Canvas, colour: Colour, at: tuple[float, float], scale: float) -> None:
    canvas.shape(placed(path("M -10 1 L -7 -3 L -3 1 L 7 -9 L 11 -5 L -3 9"), at, scale), colour)


def _ace(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.plate((-17, -24, 17, 24), 4, ink)
    draw_suit(canvas, "S", (0, 0), 25, ground)


def _three_suits(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    for suit, degrees in zip("HCD", (-90, 30, 150), strict=True):
        draw_suit(canvas, suit, around((0, 0), 16, degrees), 23, ink)


def _house(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -26 L 27 -1 L 18 -1 L 18 21 L 0 21"), ink)
    draw_suit(canvas, "H", (0, 4), 19, ground)


def _stopwatch(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.plate((-7, -28, 7, -21), 2, ink)
    canvas.disc((0, 4), 23, ink)
    canvas.shape(((0, 4), *arc((0, 4), 17, -90, -10)), ground)


def _once_round(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    canvas.shape(arc((0, 0), 27, -50, 250) + arc((0, 0), 21, 250, -50), ink)
    canvas.shape(placed(path("M -2 -9 L 12 0 L -2 9"), around((0, 0), 24, 250), degrees=-14), ink)
    canvas.text("1", (0, 11), 31, ink)


def _date(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.plate((-21, -20, 21, 22), 4, ink)
    canvas.plate((-17, -9, 17, 18), 1, ground)
    for x in (-13, 7):
        canvas.plate((x, -26, x + 6, -16), 2, ink)
    _tick(canvas, ink, (0, 5), 1.1)


def _chevrons(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    for y in (-27, -6):
        canvas.shape(placed(symmetric("M 0 0 L 20 16 L 20 29 L 0 13"), (0, y)), ink)


def _five(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    card = path("M -11 -38 L 11 -38 L 11 -6 L -11 -6")
    for degrees in (-36, -18, 36, 18, 0):
        canvas.shape(placed(card, (0, 18), degrees=degrees), ink, ground, 1.5)
    canvas.text("5", (0, 5), 25, ground)


def _book(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -13 C 8 -20 17 -20 26 -17 L 26 17 C 17 14 8 14 0 21"), ink)
    canvas.line(path("M 0 -14 L 0 22"), ground, 2.5)
    for x, suit in ((-13, "S"), (13, "D")):
        draw_suit(canvas, suit, (x, -1), 16, ground)


def _chequered_flag(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    canvas.plate((-21, -23, -16, 26), 2, ink)
    canvas.plate((-18, -21, 22, 9), 0, None, ink, 2)
    for x, y in ((-18, -21), (2, -21), (-8, -11), (12, -11), (-18, -1), (2, -1)):
        canvas.plate((x, y, x + 10, y + 10), 0, ink)


def _steps(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    for x, top in ((-26, -5), (-8, -22), (10, 4)):
        canvas.plate((x, top, x + 16, 19), 1.5, ink)


def _cup(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    for x in (-17, 17):
        canvas.disc((x, -10), 9.5, None, ink, 3.5)
    bowl = "M 0 -22 L 17 -22 C 17 -2 12 5 4 8 L 4 16 L 13 19 L 13 25 L 0 25"
    canvas.shape(symmetric(bowl), ink)


BADGES: dict[str, tuple[str, _Figure]] = {
    "first_win": ("green", _ace),
    "all_presets": ("green", _three_suits),
    "house_unaided": ("green", _house),
    "quick_win": ("sky", _stopwatch),
    "one_pass": ("sky", _once_round),
    "daily_win": ("sky", _date),
    "hall_record": ("sky", _chevrons),
    "five_cards": ("red", _five),
    "by_the_book": ("red", _book),
    "race_solved": ("gold", _chequered_flag),
    "podium": ("gold", _steps),
    "champion": ("gold", _cup),
}
