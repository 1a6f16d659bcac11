"""The one texture on the graphics card that holds all the others."""

import arcade
from PIL import Image

SIDE_AT_1080P = 3072
SWATCH_PX = 4


class Atlas(arcade.DefaultTextureAtlas):
    def __init__(self, context: arcade.ArcadeContext, scale: float) -> None:
        side = min(round(SIDE_AT_1080P * max(scale, 0.5)), context.info.MAX_TEXTURE_SIZE)
        super().__init__((side, side), ctx=context)

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Arcade leaves the corners of a border clear, and they would fade a stretched swatch of colour."""
        if max(image.size) > SWATCH_PX:
            super().write_image(image, x, y)
            return
        size = (image.width + 2 * self.border, image.height + 2 * self.border)
        self.texture.write(image.resize(size, Image.Resampling.NEAREST).tobytes(), viewport=(x, y, *size))

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """Arcade asks for four times the room when its rows are only badly packed. Resizing repacks them."""
        super().resize((self.width, min(self.height * 17 // 16, size[1])), force)
