"""Sprites for the elements that never move."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.render.atlas import Tile
from cardhall_client.kiosk.render.sprites import sprite
from cardhall_client.kiosk.render.textures import Textures
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Veil
from cardhall_client.kiosk.ui.typesetting import LINE_HEIGHT, advance, lines_within, text_width
from cardhall_shared.screen_text import is_plain

SHADOW_REACH = 14
CAP_HEIGHT = 0.68
OVERSAMPLING = 3
TALL = 150


class _Slice(NamedTuple):
    """Pixels from `start` to `stop` of a painting, stretched to `length` and put `at` a place on screen."""

    start: int
    stop: int
    at: int
    length: int


class Still:
    """The sprites of one element, and the tiles that they show."""

    __slots__ = ("sprites", "tiles")

    def __init__(self) -> None:
        self.sprites = b""
        self.tiles: list[Tile] = []

    def add(
        self, tile: Tile, left: int, top: int, width: int, height: int, tint: Colour = theme.WHITE
    ) -> None:
        self.sprites += sprite(tile, left + width / 2, top + height / 2, width, height, tint)
        self.tiles.append(tile)


def label_still(label: Label, textures: Textures) -> Still:
    rect, type_, scale = label.rect, label.type, textures.scale
    lines = lines_within(label.text, type_, rect.width, rect.height)
    share = {"left": 0, "centre": 0.5, "right": 1}[label.align]
    still = Still()
    for row, line in enumerate(lines):
        x = rect.x + (rect.width - text_width(line, type_)) * share
        y = rect.centre.y + ((row - (len(lines) - 1) / 2) * LINE_HEIGHT + CAP_HEIGHT / 2) * type_.size
        baseline = round(y * scale)
        if not is_plain(line):
            tile, left, top = textures.line(line, type_, label.colour)
            still.add(tile, round(x * scale) + left, baseline + top, tile.width, tile.height)
            continue
        for letter in line:
            if letter != " ":
                tile, left, top = textures.glyph(letter, type_, x * scale)
                still.add(tile, left, baseline + top, tile.width, tile.height, label.colour)
            x += advance(letter, type_)
    return still


def veil_still(veil: Veil, canvas: Rect, textures: Textures) -> Still:
    still, tile = Still(), textures.get(veil, Image.new, "RGBA", (4, 4), veil.colour)
    still.add(tile, 0, 0, textures.pixels(canvas.width) + 1, textures.pixels(canvas.height) + 1)
    return still


def panel_still(panel: Panel, textures: Textures) -> Still:
    """Two ends and a stretched middle, so that panels of any width share their textures.

    A tall one is stretched downward too, since a tall texture spoils a whole row of the atlas.
    """
    scale, rect, still = textures.scale, panel.rect, Still()
    left, top = round(rect.x * scale), round(rect.y * scale)
    width, height = round(rect.right * scale) - left, textures.pixels(rect.height)
    if width < 1:
        return still
    radius = min(round(panel.radius * scale), height // 2, width // 2)
    edge_px = panel.edge_width * scale if panel.edge else 0
    margin = textures.pixels(SHADOW_REACH) if panel.shadow else 0
    end = min(max(radius, math.ceil(edge_px), margin) + 1, width // 2) + margin
    cap = end + margin
    tall = panel.fill_below is None and height > max(2 * cap, textures.pixels(TALL))
    painted = (2 * (end - margin) + 2, 2 * (cap - margin) + 2 if tall else height)
    look = (panel.fill, panel.fill_below, panel.edge, edge_px, radius, margin, painted)

    def piece(box: tuple[int, int, int, int]) -> Image.Image:
        return _paint_panel(panel, *painted, radius, edge_px, margin).crop(box)

    outer = height + 2 * margin
    rows = _thirds(top - margin, outer, cap) if tall else [_Slice(0, outer, top - margin, outer)]
    for across in _thirds(left - margin, width + 2 * margin, end):
        for down in rows:
            box = (across.start, down.start, across.stop, down.stop)
            still.add(textures.get((look, box), piece, box), across.at, down.at, across.length, down.length)
    return still


def _thirds(at: int, length: int, end: int) -> list[_Slice]:
    middle = length - 2 * end
    slices = [
        _Slice(0, end, at, end),
        _Slice(end, end + 1, at + end, middle),
        _Slice(end + 2, 2 * end + 2, at + end + middle, end),
    ]
    return [each for each in slices if each.length > 0]


@lru_cache(maxsize=1)  # its pieces are cut one after another
def _paint_panel(
    panel: Panel, width: int, height: int, radius: int, edge_px: float, margin: int
) -> Image.Image:
    def outline(inset_px: float) -> Image.Image:
        mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
        inset = round(inset_px * OVERSAMPLING)
        if 2 * inset < min(mask.size):
            box = (inset, inset, mask.width - 1 - inset, mask.height - 1 - inset)
            ImageDraw.Draw(mask).rounded_rectangle(box, max(radius * OVERSAMPLING - inset, 0), 255)
        return mask.reduce(OVERSAMPLING)

    def through(image: Image.Image, mask: Image.Image) -> Image.Image:
        image.putalpha(ImageChops.multiply(image.getchannel("A"), mask))
        return image

    size, shape = (width, height), outline(0)
    above, below = (Image.new("RGBA", size, fill) for fill in (panel.fill, panel.fill_below or panel.fill))
    body = through(Image.composite(below, above, Image.linear_gradient("L").resize(size)), shape)
    if panel.edge:
        rim = ImageChops.subtract(shape, outline(edge_px))
        body.alpha_composite(through(Image.new("RGBA", size, panel.edge), rim))
    if not margin:
        return body
    shade = Image.new("L", (width + 2 * margin, height + 2 * margin))
    shade.paste(130, (margin, margin + margin // 3), shape)
    image = through(Image.new("RGBA", shade.size, theme.BLACK), shade.filter(ImageFilter.BoxBlur(margin / 2)))
    image.alpha_composite(body, (margin, margin))
    return image
