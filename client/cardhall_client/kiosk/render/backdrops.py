"""The opaque pictures that fill the window. The last two are kept, as they are slow to paint."""

import ctypes
import platform

import arcade
from arcade.gl import Texture2D, geometry

from cardhall_client.kiosk.ui.scene import Art

KEPT = 2  # the felt and a table
# Above the texture units that the atlas uses, even when it is resized, so a backdrop stays bound.
UNIT = 4
_BAND_PX = 32


class Backdrops:
    def __init__(self, context: arcade.ArcadeContext, size_px: tuple[int, int]) -> None:
        self._context = context
        self._size_px = size_px
        self._quad = geometry.quad_2d_fs()
        self._painted: dict[Art, Texture2D] = {}  # the longest unused first
        self._bound: Art | None = None
        self._program = context.load_program(
            vertex_shader=":system:shaders/util/textured_quad_vs.glsl",
            fragment_shader=":system:shaders/util/textured_quad_fs.glsl",
        )
        self._program["texture0"] = UNIT

    def draw(self, art: Art) -> None:
        if art is not self._bound:
            self._painted[art] = texture = self._painted.pop(art, None) or self._paint(art)
            texture.use(UNIT)
            self._bound = art
        # Blending a full-screen texture would cost as much as the rest of the scene.
        self._context.disable(self._context.BLEND)  # type: ignore[no-untyped-call]
        self._quad.render(self._program)

    def _paint(self, art: Art) -> Texture2D:
        if len(self._painted) < KEPT:
            texture = self._context.texture(self._size_px, filter=(self._context.NEAREST,) * 2)
        else:
            texture = self._painted.pop(next(iter(self._painted)))
        width, height = self._size_px
        image = art.paint(width, height, *art.arguments)
        # Whole, it would be copied twice on its way.
        for top in range(0, height, _BAND_PX):
            band = image.crop((0, top, width, bottom := min(top + _BAND_PX, height)))
            texture.write(band.tobytes("raw", "RGBA", 0, -1), viewport=(0, height - bottom, *band.size))
        del image
        _return_freed_memory()
        return texture


def _return_freed_memory() -> None:
    """Painting takes tens of megabytes for a moment, which glibc would otherwise keep for good."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
