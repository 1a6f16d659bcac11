"""The shapes and inks of the four suits. Each shape is one unit tall and centred on its origin."""

from cardhall_client.art.canvas import Canvas, Colour
from cardhall_client.art.outlines import Outline, Point, arc, placed, symmetric

BLACK = (24, 26, 36)
RED = (200, 22, 40)
_TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
# Solitaire builds red on black, so diamonds stay warm and clubs stay cool.
_FOUR_COLOURS = {"C": (8, 104, 66), "D": (196, 88, 0), "H": RED, "S": BLACK}

_STEM = symmetric("M 0 0 L .035 .1 C .04 .3 .09 .43 .19 .5 L 0 .5")
_PARTS: dict[str, tuple[Outline, ...]] = {
    "C": (
        arc((0, -0.27), 0.23, 0, 360),
        arc((-0.26, 0.1), 0.23, 0, 360),
        arc((0.26, 0.1), 0.23, 0, 360),
        arc((0, 0), 0.13, 0, 360),
        _STEM,
    ),
    "D": (symmetric("M 0 -.52 C .11 -.33 .25 -.15 .41 0 C .25 .15 .11 .33 0 .52"),),
    "H": (symmetric("M 0 -.25 C .07 -.58 .48 -.55 .48 -.19 C .48 .06 .15 .24 0 .5"),),
    "S": (symmetric("M 0 -.5 C .14 -.27 .45 -.13 .45 .11 C .45 .37 .12 .41 0 .15"), _STEM),
}


def suit_ink(suit: str, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def draw_suit(canvas: Canvas, suit: str, at: Point, height: float, ink: Colour, degrees: float = 0) -> None:
    for part in _PARTS[suit]:
        canvas.shape(placed(part, at, height, degrees), ink)
