"""Sprites as the bytes that Arcade's sprite shader reads.

A `SpriteList` keeps an object for each sprite, and a letter is a sprite here. Adding, removing and sorting
them cost more than all the rest of a busy screen, where bytes need only be joined.
"""

import struct

import arcade
from arcade.gl import BufferDescription

from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.render.atlas import Atlas, Tile

_SPRITE = struct.Struct("4f 2f f 4B")
_FORMAT, _FIELDS = "4f 2f 1f 4f1", ["in_pos", "in_size", "in_texture", "in_color"]


def sprite(
    tile: Tile, x: float, y: float, width: float, height: float, tint: Colour, angle: float = 0
) -> bytes:
    """Centred on (x, y), in pixels from the top left. Whoever keeps these bytes must keep the tile too."""
    # OpenGL's y grows upward.
    return _SPRITE.pack(x, -y, 0, angle, width, height, tile.slot, *tint)


class SpriteBuffer:
    """Draws sprites in the order given, in one call."""

    def __init__(self, context: arcade.ArcadeContext, atlas: Atlas) -> None:
        self._context = context
        self._atlas = atlas
        self._count = 0
        self._buffer = context.buffer(reserve=2048 * _SPRITE.size, usage="stream")
        self._geometry = context.geometry([BufferDescription(self._buffer, _FORMAT, _FIELDS)])
        self._program = context.sprite_list_program_cull
        self._program["spritelist_color"] = (1, 1, 1, 1)
        # Arcade would inset each texture by half a texel, which blurs text.
        self._program["uv_offset_bias"] = 0
        context.blend_func = context.BLEND_DEFAULT

    def write(self, sprites: bytearray) -> None:
        if len(sprites) > self._buffer.size:
            self._buffer.orphan(2 * len(sprites))
        self._count = len(sprites) // _SPRITE.size
        if sprites:
            self._buffer.write(bytes(sprites))

    def draw(self) -> None:
        if self._count:
            self._context.enable(self._context.BLEND)
            self._atlas.use()
            self._geometry.render(self._program, mode=self._context.POINTS, vertices=self._count)
