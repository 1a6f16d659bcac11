"""What a client with no Arcade or Pillow can use: the art as shapes, and two languages at once."""

import asyncio
from xml.etree.ElementTree import Element, SubElement, tostring

from cardhall_client.art import chips, deck
from cardhall_client.art.canvas import WIDTH
from cardhall_client.text.catalogues import speaking
from cardhall_client.text.words import _, chips_text
from cardhall_shared.cards import DECK


class SvgCanvas:
    pixel = 0

    def __init__(self, drawing):
        self.height = WIDTH * drawing.aspect
        left, top = drawing.origin
        self.svg = Element("svg", viewBox=f"{-left} {-top} {WIDTH} {self.height}")
        self._group = SubElement(self.svg, "g", id="drawn")
        drawing.draw(self)

    def shape(self, outline, fill, edge=None, weight=0.5):
        self._add("polygon", fill, edge, weight, points=_points(outline))

    def line(self, outline, colour, weight=0.5):
        self._add("polyline", None, colour, weight, points=_points(outline))

    def disc(self, at, radius, fill, edge=None, weight=0.5):
        self._add("circle", fill, edge, weight, cx=at[0], cy=at[1], r=radius - bool(edge) * weight / 2)

    def plate(self, box, corner, fill, edge=None, weight=0.5):
        self._add("rect", fill, edge, weight, rx=corner, **_rect(*box, inset=bool(edge) * weight / 2))

    def text(self, words, at, size, colour):
        style = f"font: bold {size}px sans-serif; text-anchor: middle"
        self._add("text", colour, None, 0, x=at[0], y=at[1], style=style).text = words

    def repeat_upside_down(self, box):
        left, top, right, bottom = box
        centre = (left + right) / 2, (top + bottom) / 2
        SubElement(SubElement(self.svg, "clipPath", id="half"), "rect", _rect(left, top, right, centre[1]))
        turned = {"transform": "rotate(180 {} {})".format(*centre), "clip-path": "url(#half)"}
        SubElement(self.svg, "use", turned, href="#drawn")
        self._group = SubElement(self.svg, "g")

    def _add(self, tag, fill, edge, weight, **others):
        paint = {"fill": _colour(fill), "stroke": _colour(edge), "stroke-width": weight}
        return SubElement(self._group, tag, {name: str(value) for name, value in (paint | others).items()})


def _points(outline):
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in outline)


def _rect(left, top, right, bottom, inset=0):
    sizes = left + inset, top + inset, right - left - 2 * inset, bottom - top - 2 * inset
    return dict(zip(("x", "y", "width", "height"), map(str, sizes), strict=True))


def _colour(colour):
    return f"#{bytes(colour).hex()}" if colour else "none"


def test_every_card_and_chip_makes_an_svg_of_its_own():
    drawings = [
        *map(deck.card_face, DECK),
        *map(deck.card_slot, ("", "K", "S", "redeal")),
        deck.card_blank(),
        deck.card_back((230, 180, 60)),
        *map(chips.chip_top, chips.DENOMINATIONS),
        *map(chips.chip_edge, chips.DENOMINATIONS),
    ]
    assert len({tostring(SvgCanvas(drawing).svg) for drawing in drawings}) == len(drawings)
    assert list(SvgCanvas(chips.chip_top(25)).svg.itertext()) == ["25"]


def test_two_tasks_speak_two_languages_at_once():
    async def read(code, both):
        with speaking(code):
            await both.wait()
            said = _("Settings"), chips_text(123_455)
            await both.wait()
        return said

    async def serve():
        both = asyncio.Barrier(2)
        return await asyncio.gather(read("es", both), read("en", both))

    assert asyncio.run(serve()) == [("Ajustes", "12.345,5"), ("Settings", "12,345.5")]
    assert _("Settings") == "Settings"
