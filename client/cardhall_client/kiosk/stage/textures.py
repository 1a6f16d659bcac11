"""Every texture for one window size. A resize drops the lot and starts another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from itertools import count
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw, ImageOps

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.art import deck
from cardhall_client.kiosk.scene import Art
from cardhall_client.kiosk.theme import Type
from cardhall_client.kiosk.typesetting import font
from cardhall_shared.cards import Card

# Glyphs are drawn this many times too large and reduced, which also places them between pixels.
GLYPH_OVERSAMPLING = 3
SUBPIXEL_BELOW_PX = 30

# The atlas reuses the room of textures that nothing refers to, so forgetting old ones bounds it.
# The rest is for the gaps between textures, and for forgotten ones that are still on screen.
FULLEST = 0.7
MAX_TEXTURES = 3000

_serial = count()


class Glyph(NamedTuple):
    texture: arcade.Texture
    left_px: int
    top_px: int


class Textures:
    def __init__(self, scale: float, room_px: int) -> None:
        self.scale = scale
        self.four_colour = False
        self._made: OrderedDict[Hashable, arcade.Texture] = OrderedDict()
        self._spare_px = round(room_px * FULLEST)

    def get(self, key: Hashable, paint: Callable[[], Image.Image]) -> arcade.Texture:
        if key not in self._made:
            self._made[key] = texture = arcade.Texture(
                paint(), hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=f"kiosk-{next(_serial)}"
            )
            self._spare_px -= texture.width * texture.height
            while len(self._made) > MAX_TEXTURES or (self._spare_px < 0 and len(self._made) > 1):
                _key, oldest = self._made.popitem(last=False)
                self._spare_px += oldest.width * oldest.height
        self._made.move_to_end(key)
        return self._made[key]

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def art(self, art: Art, width: float, height: float) -> arcade.Texture:
        size = self.pixels(width), self.pixels(height)
        return self.get((art, size), lambda: art.paint(*size, *art.arguments))

    def card(self, face: str, width: float) -> arcade.Texture:
        width_px = self.pixels(width)

        def paint() -> Image.Image:
            match face:
                case "back":
                    return deck.card_back(width_px, theme.ACCENT[:3])
                case "blank":
                    return deck.card_blank(width_px)
                case "shadow":
                    return deck.card_shadow(width_px)
                case _:
                    return deck.card_face(Card(face), width_px, self.four_colour)

        # A clear border gives a tilted card's edge something to be smoothed against.
        return self.get((face, width_px, self.four_colour), lambda: ImageOps.expand(paint(), 1, theme.CLEAR))

    def glyph(self, letter: str, type_: Type, x_px: float) -> Glyph:
        """A white letter to be tinted, with its top left corner: x on screen, and y from the baseline."""
        over = GLYPH_OVERSAMPLING
        size_px = type_.size * self.scale
        whole, phase = divmod(round(x_px * over) if size_px < SUBPIXEL_BELOW_PX else round(x_px) * over, over)
        margin, ascent = round(size_px / 8) + 1, round(size_px) + 1

        def paint() -> Image.Image:
            large = font(type_.face, size_px * over)
            width = round(large.getlength(letter) / over) + 2 * margin
            mask = Image.new("L", (width * over, round(ascent * 1.3) * over))
            ImageDraw.Draw(mask).text((margin * over + phase, ascent * over), letter, 255, large, "ls")
            image = Image.new("RGBA", (mask.width // over, mask.height // over), theme.WHITE)
            image.putalpha(mask.reduce(over))
            return image

        return Glyph(self.get((letter, type_, phase), paint), whole - margin, -ascent)
