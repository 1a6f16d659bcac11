"""Every texture for one window size. A resize drops the lot and starts another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PIL import Image, ImageDraw, ImageOps

from cardhall_client.art import deck, theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.render.atlas import Atlas, Tile
from cardhall_client.kiosk.ui.painting import paint, paint_card_shadow
from cardhall_client.kiosk.ui.scene import Art
from cardhall_client.kiosk.ui.shaping import draw_line, shape
from cardhall_client.kiosk.ui.typesetting import font, font_file
from cardhall_shared.cards import Card

# Glyphs are drawn this many times too large and reduced, which also places them between pixels.
GLYPH_OVERSAMPLING = 3
SUBPIXEL_BELOW_PX = 30

# The atlas reuses the room of textures that nothing refers to, so forgetting old ones bounds it.
# The rest is for the gaps between textures, and for forgotten ones that are still on screen.
FULLEST = 0.5
MAX_TEXTURES = 3000


class Textures:
    def __init__(self, atlas: Atlas, scale: float) -> None:
        self.atlas = atlas
        self.scale = scale
        self.four_colour = False
        self._made: OrderedDict[Hashable, Tile] = OrderedDict()
        self._spare_px = round(atlas.width * atlas.height * FULLEST)

    def get(self, key: Hashable, painter: Callable[..., Image.Image], *arguments: object) -> Tile:
        if tile := self._made.get(key):
            self._made.move_to_end(key)
            return tile
        image = painter(*arguments)
        self._spare_px -= image.width * image.height
        while self._made and (len(self._made) >= MAX_TEXTURES or self._spare_px < 0):
            self._forget_oldest()
        self._made[key] = tile = self.atlas.tile(image)
        return tile

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def art(self, art: Art, width: float, height: float) -> Tile:
        size = self.pixels(width), self.pixels(height)
        return self.get((art, size), art.paint, *size, *art.arguments)

    def card(self, face: str, width: float) -> Tile:
        look = (face, self.pixels(width), self.four_colour)
        return self.get(look, _paint_card, *look)

    def glyph(self, letter: str, type_: Type, x_px: float) -> tuple[Tile, int, int]:
        """A white letter to be tinted, with its top left corner: x on screen, and y from the baseline."""
        over = GLYPH_OVERSAMPLING
        size_px = type_.size * self.scale
        whole, phase = divmod(round(x_px * over) if size_px < SUBPIXEL_BELOW_PX else round(x_px) * over, over)
        margin, ascent = round(size_px / 8) + 1, round(size_px) + 1
        tile = self.get(
            (letter, type_, phase), _paint_glyph, letter, type_.face, size_px, phase, margin, ascent
        )
        return tile, whole - margin, -ascent

    def line(self, text: str, type_: Type, ink: Colour) -> tuple[Tile, int, int]:
        """Text that is not plain, in its colours, with its top left corner from where its baseline starts."""
        size_px = type_.size * self.scale
        margin, ascent = round(size_px / 4), round(size_px * 1.2)
        tile = self.get((text, type_, ink), _paint_line, text, type_.face, size_px, ink, margin, ascent)
        return tile, -margin, -ascent

    def _forget_oldest(self) -> None:
        _key, oldest = self._made.popitem(last=False)
        self._spare_px += oldest.width * oldest.height


def _paint_card(face: str, width_px: int, four_colour: bool) -> Image.Image:
    match face:
        case "back":
            image = paint(deck.card_back(theme.ACCENT[:3]), width_px)
        case "blank":
            image = paint(deck.card_blank(), width_px)
        case "shadow":
            image = paint_card_shadow(width_px)
        case _:
            image = paint(deck.card_face(Card(face), four_colour), width_px)
    # A clear border gives a tilted card's edge something to be smoothed against.
    return ImageOps.expand(image, 1, theme.CLEAR)


def _paint_glyph(letter: str, face: str, size_px: float, phase: int, margin: int, ascent: int) -> Image.Image:
    over = GLYPH_OVERSAMPLING
    large = font(face, size_px * over)
    width = round(large.getlength(letter) / over) + 2 * margin
    mask = Image.new("L", (width * over, round(ascent * 1.3) * over))
    ImageDraw.Draw(mask).text((margin * over + phase, ascent * over), letter, 255, large, "ls")
    image = Image.new("RGBA", (mask.width // over, mask.height // over), theme.WHITE)
    image.putalpha(mask.reduce(over))
    return image


def _paint_line(text: str, face: str, size_px: float, ink: Colour, margin: int, ascent: int) -> Image.Image:
    line = shape(text, font_file(face))
    image = Image.new("RGBA", (round(line.width_em * size_px) + 2 * margin + 1, round(ascent * 1.5)))
    draw_line(image, line, margin, ascent, size_px, ink)
    return image
