"""The staff's announcement. What is too long for its place is shown a part at a time, never smaller."""

from functools import lru_cache

from cardhall_client.art import theme
from cardhall_client.art.theme import Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import LINE_HEIGHT, text_width, wrapped

PART_S = 4

_PADDING = 16


def bulletin(rect: Rect, text: str, up_for_s: float, *, from_afar: bool) -> Scene:
    inner = rect.inset(_PADDING, 0)
    type_, parts = _parts(text, inner.width, inner.height, from_afar)
    yield Panel(rect, theme.TEXT, theme.ACCENT, edge_width=3)
    yield Label(parts[int(up_for_s // PART_S) % len(parts)], inner, type_, theme.INK)


@lru_cache(maxsize=8)
def _parts(text: str, width: float, height: float, from_afar: bool) -> tuple[Type, list[str]]:
    *larger, smallest = (
        (theme.TITLE, theme.HEADING) if from_afar else (theme.HEADING, theme.LARGE, theme.BODY_BOLD)
    )
    for type_ in larger:
        if text_width(text, type_) <= width:
            return type_, [text]
    lines = [piece for line in wrapped(text, smallest, width) for piece in _broken(line, smallest, width)]
    each = max(1, int(height // (smallest.size * LINE_HEIGHT)))
    return smallest, ["\n".join(lines[start : start + each]) for start in range(0, len(lines), each)]


def _broken(line: str, type_: Type, width: float) -> list[str]:
    """For a word that is wider than a line, such as a web address."""
    pieces = [""]
    for letter in line:
        if text_width(pieces[-1] + letter, type_) > width + 0.5:
            pieces.append("")
        pieces[-1] += letter
    return pieces
