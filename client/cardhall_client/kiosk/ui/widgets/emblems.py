"""A player's emblem, alone or before their name."""

from collections.abc import Sequence

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.emblems import emblem_drawing
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import paint
from cardhall_client.kiosk.ui.scene import Art, Label, Motion, Picture, Scene
from cardhall_client.kiosk.ui.typesetting import text_width


def emblem(name: str, rect: Rect, motion: Motion | None = None) -> Picture:
    """As large as fits in the middle of `rect`. Each size costs a texture, so never animate that."""
    side = min(rect.width, rect.height)
    return Picture(Art(paint_emblem, (name,)), rect.centred(side, side), motion)


def emblem_before(name: str, row: Rect, side: float) -> tuple[Picture, Rect]:
    """At the row's left end. With it comes the rest of the row, for the name."""
    place, rest = row.cut_left(side, side / 4)
    return emblem(name, place.centred(side, side)), rest


def emblem_and_name(
    name: str, text: str, row: Rect, types: Sequence[theme.Type], colour: theme.Colour = theme.TEXT
) -> Scene:
    """Together in the middle of `row`, in the largest of `types` that leaves room for both."""

    def width_in(type_: theme.Type) -> float:
        return 1.25 * type_.size + text_width(text, type_) + 1

    type_ = next((each for each in types if width_in(each) <= row.width), types[-1])
    mark, rest = emblem_before(name, row.centred(min(width_in(type_), row.width), row.height), type_.size)
    yield mark
    yield Label(text, rest, type_, colour, "left")


def paint_emblem(width: int, _height: int, name: str) -> Image:
    return paint(emblem_drawing(name), width)
