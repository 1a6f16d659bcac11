"""The table itself, painted once: floor, padded rail, chip tray, and the rules printed on the felt."""

import math

from PIL import Image, ImageDraw, ImageFilter

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.screens.blackjack.plan import (
    BET_RADIUS,
    PRINT,
    PRINT_CURVE,
    RAIL,
    SIDE_RADIUS,
    Plan,
)
from cardhall_client.kiosk.screens.blackjack.side_bets import emblem
from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.geometry import Point, Rect, pixels_per_unit
from cardhall_client.kiosk.ui.typesetting import advance, font, text_width
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import SideBet

FLOOR: Colour = (13, 11, 12, 255)
LEATHER: Colour = (26, 14, 11, 255)
LEATHER_SHINE: Colour = (104, 60, 42, 255)
BRASS: Colour = (190, 150, 74, 255)
CLAYS = [(112, 56, 164), (44, 44, 54), (26, 142, 82), (198, 34, 46), (232, 228, 216)]

_BANDS = 8


def paint_table(
    width: int, height: int, plan: Plan, rules: Rules, side_bets: tuple[SideBet, ...]
) -> Image.Image:
    scale = pixels_per_unit(width, height)
    image = felt(width, height)
    image.paste(theme.BLACK, mask=_rail_shadow(image.size, scale, plan))
    # Pillow's edges are hard, which shows on all but the finest screens.
    over = 2 if scale < 1.5 else 1
    # All at once, the oversized picture would be the peak of a kiosk's memory.
    band_px = math.ceil(height / _BANDS)
    for top in range(0, height, band_px):
        pen = _Pen((width * over, band_px * over), top * over, scale * over)
        _paint_rail(pen, plan)
        _paint_tray(pen, plan.tray)
        _paint_circles(pen, plan, side_bets)
        _print_rules(pen, plan.printing, rules)
        image.alpha_composite(pen.image.reduce(over), (0, top))
    return image


class _Pen:
    """Draws, in canvas units, what falls on one band of the picture."""

    def __init__(self, size: tuple[int, int], top_px: int, scale: float) -> None:
        self.image = Image.new("RGBA", size, FLOOR)
        self._draw = ImageDraw.Draw(self.image)
        self._top_px, self._scale = top_px, scale

    def fill(self, outline: list[Point], colour: Colour) -> None:
        self._draw.polygon(self._pixels(outline), colour)

    def line(self, points: list[Point], colour: Colour, weight: float) -> None:
        self._draw.line(self._pixels(points), colour, max(1, round(weight * self._scale)))

    def plate(self, rect: Rect, radius: float, colour: Colour) -> None:
        corners = self._pixels([Point(rect.x, rect.y), Point(rect.right, rect.bottom)])
        self._draw.rounded_rectangle(corners, radius * self._scale, colour)

    def ring(self, centre: Point, radius: float, fill: Colour | None, edge: Colour, weight: float) -> None:
        (middle,) = self._pixels([centre])
        self._draw.circle(middle, radius * self._scale, fill, edge, max(1, round(weight * self._scale)))

    def emblem(self, centre: Point, size: float, kind: SideBet) -> None:
        ((x, y),), side = self._pixels([centre]), round(size * self._scale)
        if self._is_near(y, side):
            self.image.alpha_composite(emblem(side, side, kind), (x - side // 2, y - side // 2))

    def arc_text(self, text: str, type_: Type, colour: Colour, hub: Point, radius: float) -> None:
        """Along the bottom of a circle, as a smile."""
        face = font(type_.face, type_.size * self._scale)
        half = round(type_.size * self._scale)
        along = -text_width(text, type_) / 2
        for letter in text:
            angle = (along + advance(letter, type_) / 2) / radius
            along += advance(letter, type_)
            ((x, y),) = self._pixels([_on_circle(hub, radius, angle)])
            if not self._is_near(y, half):
                continue
            mask = Image.new("L", (2 * half, 2 * half))
            ImageDraw.Draw(mask).text((half, half), letter, colour[3], face, "mm")
            tile = Image.new("RGBA", mask.size, colour)
            tile.putalpha(mask.rotate(math.degrees(angle), Image.Resampling.BICUBIC))
            self.image.alpha_composite(tile, (x - half, y - half))

    def _is_near(self, y_px: int, reach_px: int) -> bool:
        return -reach_px < y_px < self.image.height + reach_px

    def _pixels(self, points: list[Point]) -> list[tuple[int, int]]:
        # Whole numbers, or Pillow would round a point one way in this band and another in the next.
        return [(int(x * self._scale), int(y * self._scale) - self._top_px) for x, y in points]


def _on_circle(hub: Point, radius: float, angle: float) -> Point:
    return Point(hub.x + radius * math.sin(angle), hub.y + radius * math.cos(angle))


def _to_the_top(outline: list[Point]) -> list[Point]:
    return [Point(outline[0].x, 0), *outline, Point(outline[-1].x, 0)]


def _rail_shadow(size: tuple[int, int], scale: float, plan: Plan) -> Image.Image:
    shrink = 8
    mask = Image.new("L", (size[0] // shrink, size[1] // shrink), 170)
    lit = [(x * scale / shrink, y * scale / shrink) for x, y in _to_the_top(plan.outline(RAIL + 6))]
    ImageDraw.Draw(mask).polygon(lit, 0)
    blurred = mask.filter(ImageFilter.GaussianBlur(12 * scale / shrink))
    return blurred.resize(size, Image.Resampling.BILINEAR)


def _paint_rail(pen: _Pen, plan: Plan) -> None:
    for inset in range(0, RAIL - 4, 2):
        shine = math.sin(math.pi * inset / (RAIL - 4)) ** 2.2
        pen.fill(_to_the_top(plan.outline(inset)), theme.mixed(LEATHER, LEATHER_SHINE, shine))
    pen.fill(_to_the_top(plan.outline(RAIL - 4)), BRASS)
    pen.fill(_to_the_top(plan.outline(RAIL)), theme.CLEAR)


def _paint_tray(pen: _Pen, tray: Rect) -> None:
    pen.plate(tray, 12, BRASS)
    pen.plate(tray.inset(2.5), 10, FLOOR)
    rolls = tray.inset(12, 8).columns(2 * len(CLAYS) - 1, 5)
    for roll, clay in zip(rolls, [*CLAYS, *reversed(CLAYS[:-1])], strict=True):
        for number, chip in enumerate(roll.rows(8, 1.2)):
            pen.plate(chip, 2, theme.mixed((*clay, 255), theme.BLACK, 0.3))
            pen.plate(chip.inset(7, 0), 0, (*clay, 255))
            spot = Rect(chip.x + 3 + number * 11 % 24, chip.y, 6, chip.height)
            pen.plate(spot, 0, theme.mixed((*clay, 255), theme.TEXT, 0.8))


def _paint_circles(pen: _Pen, plan: Plan, side_bets: tuple[SideBet, ...]) -> None:
    shade, edge = theme.faded(theme.BLACK, 34), theme.faded(PRINT, 170)
    for seat in plan.seats:
        pen.ring(seat.bet, BET_RADIUS, shade, edge, 2.5)
        pen.ring(seat.bet, BET_RADIUS - 7, None, theme.faded(PRINT, 70), 1.2)
        for kind in side_bets:
            pen.ring(seat.side_bet(kind), SIDE_RADIUS, shade, edge, 2)
            pen.emblem(seat.side_bet(kind), 28, kind)


def _print_rules(pen: _Pen, rect: Rect, rules: Rules) -> None:
    radius = rect.width * PRINT_CURVE
    hub = Point(rect.centre.x, rect.y + 22 - radius)

    def line(text: str, face: str, size: int, alpha: int, below: float) -> None:
        fitted = min(size, int(size * rect.width / text_width(text, Type(face, size))))
        pen.arc_text(text, Type(face, fitted), theme.faded(PRINT, alpha), hub, radius + below)

    line(wording.blackjack_pays(rules).upper(), theme.SERIF_BOLD, 42, 255, 0)
    line(wording.dealer_rule(rules), theme.SERIF_BOLD, 26, 235, 35)
    reach = rect.width * 0.46 / radius
    angles = [reach * (step / 30 - 1) for step in range(61)]
    inner, outer = ([_on_circle(hub, radius + below, angle) for angle in angles] for below in (55, 89))
    band = [*inner, *reversed(outer), inner[0]]
    pen.fill(band, theme.faded(theme.BLACK, 40))
    pen.line(band, theme.faded(PRINT, 170), 2)
    line(_("Insurance pays 2 to 1").upper(), theme.SERIF_BOLD, 24, 235, 72)
    small_print = wording.small_print(rules)
    lines = small_print if rect.width < 600 else [" · ".join(small_print)]
    for row, text in enumerate(lines):
        line(text, theme.SANS, 20, 235, 105 + 28 * row)
