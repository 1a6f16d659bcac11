"""The opaque pictures that fill the window. The last few are kept, as they are slow to paint."""

import ctypes
import platform

import arcade
from arcade.gl import Texture2D, geometry

from cardhall_client.kiosk.scene import Art

KEPT = 3


class Backdrops:
    def __init__(self, context: arcade.ArcadeContext, size_px: tuple[int, int]) -> None:
        self._context = context
        self._size_px = size_px
        self._quad = geometry.quad_2d_fs()
        self._painted: dict[Art, Texture2D] = {}  # the longest unused first
        self._latest: tuple[Art, Texture2D] | None = None

    def draw(self, art: Art) -> None:
        if self._latest is None or self._latest[0] is not art:
            self._painted[art] = texture = self._painted.pop(art, None) or self._paint(art)
            self._latest = art, texture
        # Blending a full-screen texture would cost as much as the rest of the scene.
        self._context.disable(self._context.BLEND)  # type: ignore[no-untyped-call]
        self._latest[1].use(0)
        self._quad.render(self._context.utility_textured_quad_program)

    def _paint(self, art: Art) -> Texture2D:
        if len(self._painted) < KEPT:
            texture = self._context.texture(self._size_px, filter=(self._context.NEAREST,) * 2)
        else:
            texture = self._painted.pop(next(iter(self._painted)))
        texture.write(art.paint(*self._size_px, *art.arguments).convert("RGBA").tobytes("raw", "RGBA", 0, -1))
        _return_freed_memory()
        return texture


def _return_freed_memory() -> None:
    """Painting takes tens of megabytes for a moment, which glibc would otherwise keep for good."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
