"""Opens a window with OpenGL 3.3, or else with OpenGL ES 3.1, as on a Raspberry Pi.

Arcade 3.3's ES path has three faults, and this is the one place that gets round them.
"""

import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import arcade
from arcade.gl.backends.opengl import context, glsl
from pyglet.gl import ContextException
from pyglet.window import NoSuchConfigException

W = TypeVar("W", bound=arcade.Window)

NO_OPENGL_ERRORS = (NoSuchConfigException, ContextException, arcade.application.NoOpenGLException)

_MEDIUM_PRECISION = "precision mediump float;"
_HIGH_PRECISION = "".join(f"precision highp {kind};" for kind in ("float", "int", "sampler2D", "isampler2D"))


class _PreciseSource(glsl.ShaderSource):
    """Arcade gives only floats a precision, and one too coarse for the pixels of a large screen."""

    def get_source(self, *, defines: dict[str, str] | None = None) -> str:
        return super().get_source(defines=defines).replace(_MEDIUM_PRECISION, _HIGH_PRECISION)


def open_window(make: Callable[..., W], *arguments: Any, **keywords: Any) -> W:
    """`make` takes `gl_api` and `gl_version`, as `arcade.Window` does."""
    # On a Pi, Arcade uses ES whatever it is asked for.
    if not arcade.application.is_raspberry_pi():  # type: ignore[attr-defined]
        with suppress(*NO_OPENGL_ERRORS):
            return make(*arguments, **keywords)
        # Collected any later, the window that failed would have Arcade forget the one that opened.
        gc.collect()
    # Arcade makes a call that ES lacks before it notes which of the two it has.
    context.OpenGLContext.gl_api = "opengles"
    context.ShaderSource = _PreciseSource  # type: ignore[attr-defined]
    return make(*arguments, gl_api="opengles", gl_version=(3, 1), **keywords)
