"""Keeps parts of a scene from one layout to the next.

Most of a busy screen is as it was a tenth of a second ago. A remembered part costs nothing to lay out, and
as its elements are the very same objects, the stage sees at a glance that they have not changed.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.scene import Element, Scene
from cardhall_client.text import words

P = ParamSpec("P")

_KEPT = 128  # of each part: enough for all that one screen shows


def remembered(part: Callable[P, Scene]) -> Callable[P, Scene]:
    """For a function of hashable arguments alone, apart from the accent and the language."""

    def laid_out(_look: object, *args: Any, **kwargs: Any) -> tuple[Element, ...]:
        return tuple(part(*args, **kwargs))

    kept: Callable[..., Scene] = lru_cache(maxsize=_KEPT)(laid_out)

    @wraps(part)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Scene:
        return kept((theme.ACCENT, theme.ACCENT_BUTTON, words.SPOKEN.get()), *args, **kwargs)

    return recall
