"""Players' emblems: a dark figure on a bright disc. The figure tells two apart where the colour cannot."""

from collections.abc import Callable

from cardhall_client.art import theme
from cardhall_client.art.canvas import Canvas, Colour, Drawing, mix
from cardhall_client.art.outlines import arc, around, mirrored, path, placed, symmetric
from cardhall_client.art.suits import draw_suit
from cardhall_shared.protocol.emblems import emblem_parts

# Each is light enough to be read as text on the felt.
COLOURS: dict[str, theme.Colour] = {
    "red": (255, 112, 102, 255),
    "orange": (255, 160, 64, 255),
    "gold": (255, 216, 72, 255),
    "lime": (192, 234, 84, 255),
    "green": (84, 208, 112, 255),
    "teal": (64, 220, 204, 255),
    "sky": (148, 216, 255, 255),
    "blue": (108, 156, 255, 255),
    "violet": (196, 144, 255, 255),
    "pink": (255, 148, 204, 255),
    "sand": (212, 180, 140, 255),
    "white": (244, 244, 240, 255),
}
_DARK = (14, 16, 28)


def emblem_colour(emblem: str) -> theme.Colour:
    return COLOURS.get(emblem_parts(emblem)[1], theme.TEXT_SOFT)


def emblem_drawing(emblem: str) -> Drawing:
    """One that this release does not know, or none at all, is a grey spade."""
    ground, figure = emblem_colour(emblem), _FIGURES.get(emblem_parts(emblem)[0], _spade)
    ink = mix(ground, _DARK, 0.88)

    def draw(canvas: Canvas) -> None:
        canvas.disc((0, 0), 49.5, ground, mix(ground, _DARK, 0.6), 3)
        figure(canvas, ink, ground)

    return Drawing(draw, (50, 50), 1)


def _pair(canvas: Canvas, right: str, fill: Colour) -> None:
    canvas.shape(path(right), fill)
    canvas.shape(mirrored(path(right)), fill)


def _spade(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    draw_suit(canvas, "S", (0, -1), 60, ink)


def _fox(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -13 L 9 -14 L 26 -31 L 29 -7 L 37 7 C 22 12 12 22 5 34 L 0 36"), ink)
    _pair(canvas, "M 6 9 L 12 1 L 22 -1 L 17 7", ground)
    _pair(canvas, "M 16 -13 L 23 -21 L 24 -9", ground)


def _owl(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -22 L 12 -24 L 27 -31 L 26 -19 C 36 2 28 35 0 36"), ink)
    for x in (-12.5, 12.5):
        canvas.disc((x, -6), 11, ground)
        canvas.disc((x, -6), 5, ink)
    canvas.shape(path("M -5 7 L 5 7 L 0 18"), ground)


def _crown(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -27 L 13 -2 L 31 -17 L 25 15 L 0 15"), ink)
    canvas.plate((-25, 19, 25, 27), 2, ink)
    for tip in ((-31, -17), (0, -28), (31, -17)):
        canvas.disc(tip, 5, ink)


def _anchor(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    flukes = (
        "M 0 -20 L 4.5 -20 L 4.5 24 C 13 23 19 19 22 14 L 16 12 L 32 2 L 34 20 L 29 17 C 24 29 10 32 0 38"
    )
    canvas.shape(symmetric(flukes), ink)
    canvas.plate((-18, -14, 18, -6), 3, ink)
    canvas.disc((0, -28), 10, ink)
    canvas.disc((0, -28), 4, ground)


def _rocket(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    hull = symmetric("M 0 -41 C 15 -29 17 -12 14 4 L 25 16 L 25 29 L 10 19 L 0 19")
    for part in (hull, symmetric("M 0 23 L 7 23 C 7 31 4 36 0 41")):
        canvas.shape(placed(part, (0, 0), degrees=40), ink)
    canvas.disc(around((0, 0), 13, -50), 6.5, ground)


def _moon(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.disc((0, 0), 34, ink)
    canvas.disc((13, -10), 27, ground)
    _draw_star(canvas, (14, -10), 12, ink)


def _cat(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -17 L 9 -17 L 26 -31 L 28 -7 C 39 14 22 31 0 31"), ink)
    for x in (-13, 13):
        canvas.disc((x, 2), 7, ground)
        canvas.plate((x - 2, -4, x + 2, 8), 2, ink)
    canvas.shape(path("M -5 13 L 5 13 L 0 19"), ground)


def _bolt(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    canvas.shape(path("M 12 -39 L -25 7 L -4 7 L -12 39 L 25 -9 L 4 -9"), ink)


def _fish(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    side = symmetric("M 0 -39 C 24 -26 26 2 5 18 L 19 35 L 0 29")
    canvas.shape(placed(side, (0, 0), degrees=90), ink)
    canvas.disc((23, -4), 4.5, ground)
    canvas.line(arc((28, 0), 19, 145, 215), ground, 3)


def _gem(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.shape(symmetric("M 0 -25 L 20 -25 L 35 -7 L 0 36"), ink)
    canvas.line(path("M -35 -7 L 35 -7"), ground, 2.5)
    canvas.line(path("M -6 -26 L -13 -7 L 0 32 L 13 -7 L 6 -26"), ground, 2.5)


def _flame(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    tongues = "M 0 -40 C 6 -22 27 -12 27 10 C 27 44 -27 44 -27 10 C -27 0 -22 -9 -16 -15 L -11 -4"
    canvas.shape(path(f"{tongues} C -4 -14 -8 -28 0 -40"), ink)
    canvas.shape(symmetric("M 0 3 C 4 10 11 14 11 20 C 11 26 5 29 0 29"), ground)


def _star(canvas: Canvas, ink: Colour, _ground: Colour) -> None:
    _draw_star(canvas, (0, 1), 39, ink)


def _draw_star(canvas: Canvas, at: tuple[float, float], radius: float, ink: Colour) -> None:
    canvas.shape(tuple(around(at, radius * (0.46 if n % 2 else 1), 36 * n - 90) for n in range(10)), ink)


_FIGURES: dict[str, Callable[[Canvas, Colour, Colour], None]] = {
    "fox": _fox,
    "owl": _owl,
    "crown": _crown,
    "anchor": _anchor,
    "rocket": _rocket,
    "moon": _moon,
    "cat": _cat,
    "bolt": _bolt,
    "fish": _fish,
    "gem": _gem,
    "flame": _flame,
    "star": _star,
}
