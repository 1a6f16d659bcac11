"""A player's emblem, alone or before their name."""

from PIL.Image import Image

from cardhall_client.art.emblems import emblem_drawing
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import paint
from cardhall_client.kiosk.ui.scene import Art, Motion, Picture


def emblem(name: str, rect: Rect, motion: Motion | None = None) -> Picture:
    """As large as fits in the middle of `rect`. Each size costs a texture, so never animate that."""
    side = min(rect.width, rect.height)
    return Picture(Art(paint_emblem, (name,)), rect.centred(side, side), motion)


def emblem_before(name: str, row: Rect, side: float) -> tuple[Picture, Rect]:
    """At the row's left end. With it comes the rest of the row, for the name."""
    place, rest = row.cut_left(side, side / 4)
    return emblem(name, place.centred(side, side)), rest


def paint_emblem(width: int, _height: int, name: str) -> Image:
    return paint(emblem_drawing(name), width)
