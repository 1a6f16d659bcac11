"""The twelve court figures.

Each is drawn from the waist up, with x = 0 down its middle, y = 0 at the top of its crown and the waist at
`WAIST`. The deck repeats that half upside down.
"""

from dataclasses import dataclass

from cardhall_client.art.canvas import Canvas, Colour, mix
from cardhall_client.art.outlines import Outline, Point, around, mirrored, path, placed, symmetric
from cardhall_client.art.suits import draw_suit

WAIST = 52
_GRIP_X = 31

GOLD = (232, 182, 66)
_LINE = (44, 32, 48)
_WHITE = (255, 253, 246)
_STEEL = (208, 218, 230)
_LEAF = (44, 128, 84)
_CRIMSON = (194, 32, 50)
_NAVY = (34, 58, 122)


@dataclass(frozen=True)
class _House:
    """The colours that the king, queen and jack of one suit share."""

    robe: Colour
    lining: Colour
    skin: Colour
    hair: Colour


_HOUSES = {
    "C": _House(robe=(22, 96, 78), lining=(104, 52, 126), skin=(206, 152, 110), hair=(58, 42, 40)),
    "D": _House(robe=(214, 76, 34), lining=(20, 104, 122), skin=(238, 194, 152), hair=(126, 62, 34)),
    "H": _House(robe=_CRIMSON, lining=_NAVY, skin=(252, 220, 190), hair=(214, 146, 54)),
    "S": _House(robe=_NAVY, lining=_CRIMSON, skin=(246, 210, 178), hair=(70, 66, 88)),
}


def draw_court(canvas: Canvas, rank: str, suit: str) -> None:
    {"K": _king, "Q": _queen, "J": _jack}[rank](canvas, suit, _HOUSES[suit])


def _king(canvas: Canvas, suit: str, house: _House) -> None:
    hair = mix(house.hair, _WHITE, 0.78 if suit in "SC" else 0.1)
    _robe(canvas, suit, house)
    ermine = path("M 0 47 C 4 38 8 32 11 30 C 17 30 23 32 26 35 C 21 43 12 49 0 52")
    _pair(canvas, ermine, _WHITE)
    for x, y in ((20, 35.5), (14.5, 36.5), (15, 42), (9, 42), (7, 47)):
        for side in (-x, x):
            draw_suit(canvas, "S", (side, y), 2.4, _LINE)
    _pair(canvas, path("M 0 12 L 10 12 C 13 18 11.5 23 14.5 27 C 17 33 9 35 7 30 L 0 30"), hair)
    _strands(canvas, hair, "M 10 16 C 11.5 21 10 25 12.5 28.5 C 13.5 31 11 32 10.3 30")
    _face(canvas, house, brows=mix(hair, _LINE, 0.45))
    _inked(canvas, symmetric("M 0 27 C 4 25 7 27 8.7 21 C 11 32 5 38 0 42"), hair)
    _strands(canvas, hair, "M 6.5 29 C 6 33 4 36 2.2 38", "M 3.2 31.5 C 3 34 2 36 0 38.5")
    _inked(canvas, symmetric("M 0 27.5 L 2.4 28 C 2 29.6 1 30 0 30"), _CRIMSON)
    _pair(canvas, path("M 0 25.6 C 3 24.4 4.5 27.5 8 26 C 6.5 30 2 29 0 27.4"), hair)
    _inked(canvas, symmetric("M 0 3 C 6 3 10 5 10 12 L 0 12"), house.lining)
    crown = "M 0 2.5 L 3.6 8.5 L 7 3.6 L 8.6 9 L 13.4 4.6 L 10.4 14.6 C 7 13.6 3 13.4 0 13.4"
    _inked(canvas, symmetric(crown), GOLD)
    canvas.line(path("M -11.2 11.8 C -5 10 5 10 11.2 11.8"), _LINE, 0.4)
    _beads(canvas, ((0, 2.6), (7, 3.4), (13.4, 4.4)), 1.2, _WHITE)
    _beads(canvas, ((0, 11.9), (4.4, 12.1), (8.4, 12.7)), 0.9, house.robe)
    (_sword if suit in "SH" else _sceptre)(canvas, house)
    _hand(canvas, house)


def _queen(canvas: Canvas, suit: str, house: _House) -> None:
    veil = symmetric("M 0 8 C 14 6 16 18 18 25 C 19 30 23 33 24 38 L 0 38")
    _inked(canvas, veil, mix(house.lining, _WHITE, 0.55))
    _robe(canvas, suit, house)
    _inked(canvas, symmetric("M 0 30 L 15 32 C 14 42 6 46 0 47.5"), GOLD)
    _inked(canvas, symmetric("M 0 27 L 3.4 27 C 3 33 6 33 12 34 C 10 41 5 43 0 44.5"), house.skin)
    tress = "M 0 9 C 9 8 12.5 14 12 21 C 12 26 16 28 15 33 C 14.5 37 17 38 15 41 C 8 40 9 33 6 28 L 0 20"
    _pair(canvas, path(tress), house.hair)
    _strands(canvas, house.hair, "M 10 19 C 9 26 13.4 28 12.6 33 C 12.4 36 13 38 14 39")
    _beads(canvas, tuple(around((0, 31.5), 6.6, angle) for angle in (90, 72, 54, 36)), 0.95, _WHITE)
    draw_suit(canvas, suit, (0, 41), 3.8, house.robe)
    _face(canvas, house, brows=mix(house.hair, _LINE, 0.5))
    _strands(canvas, _LINE, "M 5.8 20.2 L 7 19.3")
    canvas.shape(symmetric("M 0 27 C 1 26.2 1.6 26.9 2.7 27.3 C 1.8 28.9 1 29 0 29"), _CRIMSON)
    _pair(canvas, path("M 0 10 C 7 9 11 13 9.4 22 C 8 17 3 17 0 13.4"), house.hair)
    _beads(canvas, ((9, 25.4),), 1.2, GOLD)
    tiara = "M 0 2.6 C 1 6 2 7 3.2 7.4 L 6 4.2 L 7.2 8.4 L 11.4 6.4 L 9 12.8 C 6 11.2 3 11 0 11"
    _inked(canvas, symmetric(tiara), GOLD)
    _beads(canvas, ((0, 2.6), (6, 4), (11.4, 6.2)), 1.15, _WHITE)
    _beads(canvas, ((0, 8.4),), 1.4, house.robe)
    _rose(canvas, house)
    _hand(canvas, house)


def _jack(canvas: Canvas, suit: str, house: _House) -> None:
    _robe(canvas, suit, house)
    _pair(canvas, path("M 0 12 L 10 12 C 12.5 17 11 21 13.4 25 C 15 31 8 32 6 28 L 0 28"), house.hair)
    _strands(canvas, house.hair, "M 10 17 C 11 21 10 23 11.6 26 C 12.2 28.4 10 29 9.4 27.4")
    _inked(canvas, symmetric("M 0 27 L 4 27 L 4.4 34 L 0 38"), house.skin)
    _pair(canvas, path("M 0 36.5 L 5 30.5 L 13 32.5 C 12 37 9 40 6 42"), _WHITE)
    _face(canvas, house, brows=mix(house.hair, _LINE, 0.5))
    canvas.line(path("M -2.8 27 C -1 28.5 1.4 28.5 3 26.8"), mix(_CRIMSON, _LINE, 0.3), 0.7)
    _inked(canvas, path("M 5 10 C 4 1 14 0 22 3.5 C 19 4 19 5 20 6.5 C 16 6 15 10 5 10"), _WHITE)
    canvas.line(path("M 6 9 C 9 4 14 3 19 3.8"), _LINE, 0.35)
    _inked(canvas, path("M -10 14 C -21 10 -12 2.4 -2 3 C 6 3 14 7 10.4 13"), house.robe)
    _inked(canvas, path("M -10.6 12.6 C -4 9.6 4 9.4 10.8 11 L 10.2 14.6 C 4 13 -4 13.2 -9.8 16.2"), GOLD)
    canvas.disc((6.4, 11), 2.2, house.lining, _LINE, 0.4)
    _halberd(canvas, house)
    _hand(canvas, house)


def _robe(canvas: Canvas, suit: str, house: _House) -> None:
    _inked(canvas, symmetric("M 0 31 L 10 31 C 24 32 35 37 37 53 L 0 53"), house.robe)
    _inked(canvas, symmetric("M 0 31 L 13 31.5 L 11 53 L 0 53"), house.lining)
    _pair(canvas, path("M 12 31.3 L 16.5 31.8 L 14.5 53 L 10 53"), GOLD)
    _pair(canvas, path("M 25 34.6 L 28 36.6 C 24 41 23 47 23.6 53 L 20.6 53 C 20 46 21 40 25 34.6"), GOLD)
    for x, y in ((28.6, 42), (27.4, 48.6), (32.8, 48), (5.4, 49)):
        for side in (-x, x):
            draw_suit(canvas, suit, (side, y), 3.8, GOLD)


def _face(canvas: Canvas, house: _House, brows: Colour) -> None:
    _inked(canvas, symmetric("M 0 11 L 8.4 12 C 9.6 21 8.4 29.6 0 32"), house.skin)
    for side in (-1, 1):
        canvas.disc((5 * side, 24.6), 1.9, mix(house.skin, _CRIMSON, 0.16))
        eye = placed(path("M -2.1 0 C -1 -1.6 1 -1.6 2.1 0 C 1 1.2 -1 1.2 -2.1 0"), (3.9 * side, 20.3))
        canvas.shape(eye, _WHITE, _LINE, 0.3)
        canvas.disc((3.9 * side + 0.4, 20.2), 1.05, _LINE)
        canvas.line(eye[: len(eye) // 2 + 1], _LINE, 0.55)
    brow = path("M 1.7 17.8 C 3 16.7 5 16.6 6.6 17.7")
    canvas.line(brow, brows, 0.7)
    canvas.line(mirrored(brow), brows, 0.7)
    canvas.line(path("M .7 20.4 L 1.6 24.2 C 1 25 -.2 25 -1 24.6"), mix(house.skin, _LINE, 0.55), 0.45)


def _sword(canvas: Canvas, house: _House) -> None:
    _held(canvas, "M 0 3 L 2.5 8 L 2.2 37 L 0 37", _STEEL)
    canvas.line(((_GRIP_X, 8), (_GRIP_X, 36)), _LINE, 0.35)
    _held(canvas, "M 0 36 L 5 36 L 7.4 34 L 7 38.6 L 1.4 39 L 1.4 49 L 0 50", GOLD)
    canvas.disc((_GRIP_X, 37.4), 1.6, house.lining, _LINE, 0.4)


def _sceptre(canvas: Canvas, house: _House) -> None:
    _held(canvas, "M 0 3 L 2 6 L 1 9 L 1 19 L 3 21 L 1.2 23 L 1.2 50 L 0 50", GOLD)
    canvas.disc((_GRIP_X, 14), 5, house.lining, _LINE)
    _held(canvas, "M 0 9 L .9 9 L .9 13 L 5 13 L 5 15 L 0 15", GOLD)


def _rose(canvas: Canvas, house: _House) -> None:
    bloom = (_GRIP_X, 17)
    canvas.line((bloom, (_GRIP_X, 50)), _LEAF, 1.2)
    leaf = path("M 0 0 C 0 -4 3 -6 7 -6 C 7 -2 4 0 0 0")
    _inked(canvas, placed(leaf, (_GRIP_X, 31)), _LEAF)
    _inked(canvas, placed(mirrored(leaf), (_GRIP_X, 34)), _LEAF)
    for reach, radius, turn, colour in ((4, 3.2, -90, house.robe), (2.1, 1.9, 90, _WHITE)):
        for petal in range(5):
            canvas.disc(around(bloom, reach, turn + 72 * petal), radius, colour, _LINE, 0.4)
    canvas.disc(bloom, 1.7, GOLD, _LINE, 0.4)


def _halberd(canvas: Canvas, house: _House) -> None:
    blade = path("M -5 16 L 0 14 C 3 14.5 5 13 6 10 C 10 14 10 20 6 24 C 5 21 3 19 0 19")
    _inked(canvas, placed(blade, (_GRIP_X, 0)), _STEEL)
    _held(canvas, "M 0 11 L 1.1 11 L 1.1 51 L 0 51", GOLD)
    _held(canvas, "M 0 2.5 L 2.3 9 L 1 12 L 0 12", _STEEL)
    _held(canvas, "M 0 23 L 1.4 23 L 3 30 L 0 29", house.lining)


def _hand(canvas: Canvas, house: _House) -> None:
    canvas.plate((_GRIP_X - 3.6, 40.4, _GRIP_X + 3.4, 47.4), 2.4, house.skin, _LINE, 0.45)
    for y in (42.7, 45):
        canvas.line(((_GRIP_X - 3.2, y), (_GRIP_X + 0.6, y)), _LINE, 0.3)


def _held(canvas: Canvas, right_half: str, fill: Colour) -> None:
    _inked(canvas, placed(symmetric(right_half), (_GRIP_X, 0)), fill)


def _inked(canvas: Canvas, outline: Outline, fill: Colour) -> None:
    canvas.shape(outline, fill, _LINE, 0.45)


def _pair(canvas: Canvas, right: Outline, fill: Colour) -> None:
    _inked(canvas, right, fill)
    _inked(canvas, mirrored(right), fill)


def _strands(canvas: Canvas, hair: Colour, *right_paths: str) -> None:
    for strand in map(path, right_paths):
        canvas.line(strand, mix(hair, _LINE, 0.55), 0.4)
        canvas.line(mirrored(strand), mix(hair, _LINE, 0.55), 0.4)


def _beads(canvas: Canvas, right_centres: tuple[Point, ...], radius: float, fill: Colour) -> None:
    for centre in right_centres + mirrored(right_centres):
        canvas.disc(centre, radius, fill, _LINE, 0.3)
