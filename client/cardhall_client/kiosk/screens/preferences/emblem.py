"""Choosing an emblem: a shape, and then its colour."""

from cardhall_client.art import theme
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.emblems import emblem, emblem_before
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import ChooseEmblem
from cardhall_shared.protocol.emblems import COLOURS, SHAPES, emblem_named, emblem_parts


class EmblemScreen(Screen[object]):
    name = "emblem"

    @property
    def title(self) -> str:
        return _("My emblem")

    def layout(self, area: Rect) -> Scene:
        if (you := self.host.latest.you) is None:
            return
        sample, column = area.centred(1020, 940).cut_top(140, 20)
        mark, name = emblem_before(you.emblem, sample.inset(36, 0), sample.height)
        yield mark
        yield fitted(you.name, name, (theme.TITLE, theme.HEADING), emblem_colour(you.emblem), "left")
        footer, panel = column.cut_bottom(theme.BUTTON_HEIGHT, 20)
        yield Panel(panel, radius=24, shadow=True)
        shape, colour = emblem_parts(you.emblem)
        # One from a later release has parts that this kiosk cannot offer.
        shape, colour = shape if shape in SHAPES else SHAPES[0], colour if colour in COLOURS else COLOURS[0]
        shapes, colours = panel.inset(36, 20).rows(2, 12)
        by_shape = {f"shape:{each}": emblem_named(each, colour) for each in SHAPES}
        by_colour = {f"colour:{each}": emblem_named(shape, each) for each in COLOURS}
        yield from self._choices(shapes, _("Shape"), by_shape, you.emblem)
        yield from self._choices(colours, _("Colour"), by_colour, you.emblem)
        box = footer.centred(320, footer.height)
        yield from button("close", _("Done"), box, self.host.close, "primary", preferred=True)

    def _choices(self, rect: Rect, caption: str, options: dict[str, str], chosen: str) -> Scene:
        heading, grid = rect.cut_top(48, 4)
        yield Label(caption, heading, theme.BODY_BOLD, align="left")
        for (target, name), cell in zip(options.items(), grid.grid(2, len(options) // 2, 10), strict=True):
            if name == chosen:
                yield Panel(cell, theme.BUTTON, theme.ACCENT, edge_width=4)
            yield emblem(name, cell.inset(14))
            yield Target(target, cell, self.sender(ChooseEmblem(name)))
