"""The one texture on the graphics card that holds all the others."""

from dataclasses import dataclass
from itertools import count

import arcade
from PIL import Image

SIDE_AT_1080P = 3072
SWATCH_PX = 4

_serial = count()


@dataclass(slots=True, eq=False)
class Tile:
    """A picture in the atlas, which keeps its room and its slot for as long as anything refers to it."""

    texture: arcade.Texture
    slot: int
    width: int
    height: int


class Atlas(arcade.DefaultTextureAtlas):
    def __init__(self, context: arcade.ArcadeContext, scale: float) -> None:
        side = min(round(SIDE_AT_1080P * max(scale, 0.5)), context.info.MAX_TEXTURE_SIZE)
        super().__init__((side, side), ctx=context)
        self._bound = self._repacked = False

    def tile(self, image: Image.Image) -> Tile:
        # Arcade would otherwise read every pixel, for a name and for an outline.
        texture = arcade.Texture(image, hit_box_points=((0, 0),), hash=f"kiosk-{next(_serial)}")
        self._bound = self._repacked = False
        return Tile(texture, self.add(texture)[0], *image.size)

    def use(self) -> None:
        """Binds it for the sprite shader. That lasts until a new tile, which may bring a resize."""
        if not self._bound:
            self.texture.filter = (self._ctx.NEAREST, self._ctx.LINEAR)  # smooths only what is magnified
            self.texture.use(0)
            self.use_uv_texture(1)
            self._bound = True

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Arcade leaves the corners of a border clear, and they would fade a stretched swatch of colour."""
        if max(image.size) > SWATCH_PX:
            super().write_image(image, x, y)
            return
        size = (image.width + 2 * self.border, image.height + 2 * self.border)
        self.texture.write(image.resize(size, Image.Resampling.NEAREST).tobytes(), viewport=(x, y, *size))

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """Arcade asks for four times the room when its rows are only badly packed."""
        if self._repacked:
            super().resize((self.width, min(self.height * 17 // 16, size[1])), force)
        else:
            self._repacked = True
            self.rebuild()  # in place, where a resize holds two atlases at once
