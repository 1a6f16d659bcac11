"""Card faces, backs and the places where cards lie.

A card is 100 units wide and 140 tall. Its rank and suit fill a strip along the top, with the rank in the
left third, so it can be read in a pile or in a fan. Below the strip is a panel, which holds the picture.
"""

from collections.abc import Callable

from cardhall_client.art.canvas import WIDTH, Canvas, Colour, Drawing, mix
from cardhall_client.art.courts import GOLD, WAIST, draw_court
from cardhall_client.art.outlines import Point, arc, around, path, placed, symmetric
from cardhall_client.art.suits import BLACK, draw_suit, suit_ink
from cardhall_shared.cards import SUITS, Card

ASPECT = 1.4
INDEX_STRIP = 0.29  # of the card's width: how much of its top must show for it to be read
CORNER = 7

_PAPER = (255, 253, 247)
_PAPER_EDGE = (150, 146, 138)
_SLATE = (84, 108, 122)
_PANEL_TINT = (250, 242, 222)
_PANEL_EDGE = (206, 176, 112)
# The origin is the middle of the panel's top edge, where a court figure's crown is.
_ORIGIN = (50, 30)
_CENTRE = (50, 70)
_PANEL = (-44, 0, 44, 2 * WAIST)

# Columns run from -1 to 1 across the panel, and rows from -1 to 1 down it.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[str, tuple[Point, ...]] = {
    "2": ((0, -0.85), (0, 0.85)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -0.5)),
    "8": (*_SIX, (0, -0.5), (0, 0.5)),
    "9": (*_EIGHT, (0, 0)),
    "T": (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def card_face(card: Card, four_colour: bool = False) -> Drawing:
    rank, suit = card[0], card[1]
    return _on_paper(lambda canvas: _draw_face(canvas, rank, suit, suit_ink(suit, four_colour)), _ORIGIN)


def card_blank() -> Drawing:
    """A face-up card whose face is withheld from spectators."""
    return _on_paper(_draw_blank, _ORIGIN)


def card_back(accent: tuple[int, int, int]) -> Drawing:
    """Always on claret, which stands out from the felt whatever the accent that the ornament is in."""
    return _on_paper(lambda canvas: _draw_back(canvas, accent), _CENTRE)


def card_slot(mark: str = "") -> Drawing:
    """An empty place on the felt. `mark` is a suit letter, "K", "redeal" or nothing."""
    return Drawing(lambda canvas: _draw_slot(canvas, mark), _CENTRE, ASPECT)


def _on_paper(draw_print: Callable[[Canvas], None], origin: Point) -> Drawing:
    def draw(canvas: Canvas) -> None:
        box = (-origin[0], -origin[1], WIDTH - origin[0], canvas.height - origin[1])
        canvas.plate(box, CORNER, _PAPER, _PAPER_EDGE, max(0.6, 0.8 * canvas.pixel))
        draw_print(canvas)

    return Drawing(draw, origin, ASPECT)


def _draw_face(canvas: Canvas, rank: str, suit: str, ink: Colour) -> None:
    if rank in _PIPS:
        _draw_pips(canvas, _PIPS[rank], suit, ink)
    elif rank == "A":
        _draw_ace(canvas, suit, ink)
    else:
        _draw_court_panel(canvas, rank, suit, ink)
    _draw_index(canvas, rank, suit, ink)


def _draw_blank(canvas: Canvas) -> None:
    """A question in place of its rank, and an eye struck through: face up for its player, but not for us."""
    canvas.plate((-45.5, -25.5, 45.5, 105.5), 4, _SLATE)
    canvas.text("?", (-31, -3), 27, _PAPER)
    _draw_closed_eye(canvas, (-3, -12.5), 0.42)
    canvas.line(((-40, 3), (40, 3)), mix(_SLATE, _PAPER, 0.3), 0.8)
    _draw_closed_eye(canvas, (0, WAIST), 1)


def _draw_closed_eye(canvas: Canvas, centre: Point, scale: float) -> None:
    ink = mix(_SLATE, _PAPER, 0.85)
    canvas.shape(placed(symmetric("M 0 -20 C 14 -20 26 -10 33 0 C 26 10 14 20 0 20"), centre, scale), ink)
    canvas.disc(centre, 13 * scale, _SLATE)
    canvas.disc(centre, 6 * scale, ink)
    stroke = placed(path("M -24 25 L 24 -25"), centre, scale)
    canvas.line(stroke, _SLATE, 12 * scale)
    canvas.line(stroke, ink, 5 * scale)


def _draw_back(canvas: Canvas, accent: tuple[int, int, int]) -> None:
    ground = (112, 18, 40)
    thread, bright = (158, 38, 58), mix(accent, _PAPER, 0.3)
    canvas.plate((-45.5, -65.5, 45.5, 65.5), 4, ground)
    lozenge = symmetric("M 0 -5 C 1 -2 2 -1 5 0 C 2 1 1 2 0 5")
    for row in range(12):
        for column in range(8):
            x, y = column * 10 - 35, row * 10 - 55
            canvas.shape(placed(lozenge, (x, y)), thread)
            if row and column:
                canvas.disc((x - 5, y - 5), 0.9, bright)
    canvas.plate((-42, -62, 42, 62), 2, None, bright, 0.9)
    cartouche = symmetric("M 0 -50 C 6 -34 33 -28 33 0 C 33 28 6 34 0 50")
    canvas.shape(cartouche, ground, bright, 1.1)
    canvas.line(placed(cartouche, (0, 0), 0.91), thread, 0.7)
    _draw_rosette(canvas, (0, 0), 26, bright)
    canvas.disc((0, 0), 15.5, ground, bright, 0.9)
    for quarter, suit in enumerate("SHCD"):
        draw_suit(canvas, suit, around((0, 0), 8, quarter * 90 - 90), 9, bright, quarter * 90)
    for y in (-34, 34):
        canvas.shape(placed(lozenge, (0, y)), bright)


def _draw_slot(canvas: Canvas, mark: str) -> None:
    chalk = (255, 255, 255, 84)
    canvas.plate((-49, -69, 49, canvas.height - 71), CORNER, (0, 0, 0, 56), chalk, 1.4)
    if mark == "redeal":
        canvas.shape(arc((0, 0), 25, -50, 250) + arc((0, 0), 18, 250, -50), (255, 255, 255, 170))
        arrowhead = placed(path("M 0 -11 L 15 0 L 0 11"), around((0, 0), 21.5, 248), degrees=-16)
        canvas.shape(arrowhead, (255, 255, 255, 170))
    elif mark == "K":
        canvas.text(mark, (0, 18), 52, chalk)
    elif mark in tuple(SUITS):
        draw_suit(canvas, mark, (0, 0), 46, chalk)


def _draw_index(canvas: Canvas, rank: str, suit: str, ink: Colour) -> None:
    if rank == "T":
        # Set tight, so that a ten is hardly wider than a queen.
        canvas.text("1", (-39, -5), 29, ink)
        canvas.text("0", (-25, -5), 29, ink)
    else:
        canvas.text(rank, (-33.5, -5), 29, ink)
    draw_suit(canvas, suit, (-4 if rank == "T" else -9, -15), 21, ink)


def _draw_pips(canvas: Canvas, pips: tuple[Point, ...], suit: str, ink: Colour) -> None:
    canvas.plate(_PANEL, 3, mix(_PANEL_TINT, _PAPER, 0.45), mix(_PANEL_EDGE, _PAPER, 0.4), 0.6)
    height, reach = (26, 33.5) if len(pips) <= 6 else (23, 35) if len(pips) <= 8 else (20, 37.5)
    for column, row in pips:
        at = (column * (22 if len(pips) <= 6 else 24.5), WAIST + row * reach)
        draw_suit(canvas, suit, at, height, ink, 180 if row > 0 else 0)


def _draw_ace(canvas: Canvas, suit: str, ink: Colour) -> None:
    tint = mix(_PANEL_TINT, _PAPER, 0.45)
    canvas.plate(_PANEL, 3, tint, mix(_PANEL_EDGE, _PAPER, 0.4), 0.6)
    _draw_rosette(canvas, (0, WAIST), 41, _PANEL_EDGE)
    canvas.disc((0, WAIST), 31, _PAPER, _PANEL_EDGE, 0.9)
    draw_suit(canvas, suit, (0, WAIST + {"H": 2.5, "D": 0}.get(suit, -1.5)), 44, ink)


def _draw_court_panel(canvas: Canvas, rank: str, suit: str, ink: Colour) -> None:
    canvas.plate(_PANEL, 3, _PANEL_TINT)
    canvas.disc((0, 24), 23, mix(_PANEL_TINT, GOLD, 0.3))
    draw_court(canvas, rank, suit)
    draw_suit(canvas, suit, (-32, 14), 17, ink)
    canvas.repeat_upside_down(_PANEL)
    canvas.plate((-37.5, WAIST - 1.6, 37.5, WAIST + 1.6), 1, GOLD, BLACK, 0.4)
    canvas.disc((0, WAIST), 5.4, GOLD, BLACK, 0.4)
    canvas.disc((0, WAIST), 3.2, ink, _PAPER, 0.7)
    canvas.plate(_PANEL, 3, None, _PANEL_EDGE, 0.8)


def _draw_rosette(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    """Overlapping rings, like the engine-turning on a banknote."""
    for degrees in range(0, 360, 15):
        canvas.disc(around(centre, radius * 0.66, degrees), radius * 0.34, None, colour, 0.45)
