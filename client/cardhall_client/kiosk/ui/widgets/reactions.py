"""Reactions as they are seen: a picture alone, or with the emblem and name of whoever sent it."""

from collections.abc import Sequence

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.art.reactions import reaction_drawing
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import paint
from cardhall_client.kiosk.ui.scene import Art, Motion, Panel, Picture, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_shared.protocol.views import Reaction

_GAP = 12


def reaction_picture(kind: str, rect: Rect, motion: Motion | None = None) -> Picture:
    side = min(rect.width, rect.height)
    return Picture(Art(paint_reaction, (kind,)), rect.centred(side, side), motion)


def reaction_row(row: Rect, reactions: Sequence[Reaction], type_: theme.Type = theme.BODY_BOLD) -> Scene:
    """Side by side in the middle of `row`, and as tall as it."""
    side, most = row.height, row.columns(len(reactions) or 1, _GAP)[0].width
    widths = [min(1.9 * side + text_width(each.player.name, type_), most) for each in reactions]
    rest = row.centred(sum(widths) + _GAP * (len(widths) - 1), side)
    for reaction, width in zip(reactions, widths, strict=True):
        box, rest = rest.cut_left(width, _GAP)
        player = reaction.player
        yield Panel(
            box, theme.NIGHT, emblem_colour(player.emblem), radius=side / 2, edge_width=3, shadow=True
        )
        picture, words = box.cut_left(side, side / 8)
        yield reaction_picture(reaction.kind, picture)
        mark, name = emblem_before(player.emblem, words, side * 0.4)
        yield mark
        yield fitted(
            player.name, name.cut_right(side / 5)[1], (type_, theme.SMALL_BOLD, theme.TINY), align="left"
        )


def paint_reaction(width: int, _height: int, kind: str) -> Image:
    return paint(reaction_drawing(kind), width)
