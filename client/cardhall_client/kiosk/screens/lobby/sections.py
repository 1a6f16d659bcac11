"""The frame that each game gets in the lobby, and lists that turn pages when they outgrow it."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import text_height
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text.words import _

T = TypeVar("T")

PADDING = 20
HEADER_HEIGHT = 132
GAP = 14


def section(rect: Rect, title: str, blurb: str, cards: str) -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    picture, words = rect.inset(PADDING + 4, PADDING).cut_top(HEADER_HEIGHT - 16)[0].cut_right(112, 12)
    heading, rest = words.cut_top(56)
    yield Label(title, heading, theme.HEADING, theme.ACCENT, "left")
    yield paragraph(blurb, rest)
    yield from fanned(cards, Point(picture.centre.x, picture.centre.y - 2), 70, 14)


def section_body(rect: Rect) -> Rect:
    return rect.inset(PADDING).cut_top(HEADER_HEIGHT)[1]


def paragraph(text: str, rect: Rect) -> Label:
    """Small print that hangs from the top of `rect`."""
    height = text_height(text, theme.SMALL, rect.width)
    return Label(text, rect._replace(height=min(height, rect.height)), theme.SMALL, theme.TEXT_SOFT, "left")


def tile(rect: Rect) -> Panel:
    return Panel(rect, theme.faded(theme.WHITE, 14), theme.faded(theme.WHITE, 26))


class Pages:
    def __init__(self, name: str) -> None:
        self._name = name
        self._page = 0

    def page_of(
        self, items: Sequence[T], rect: Rect, height: float, stretch: float = 1
    ) -> tuple[list[tuple[T, Rect]], Scene]:
        """This page's items with their rows, which may `stretch` to fill it, and the buttons that turn it."""
        turner: Scene = ()
        strip, above = rect.cut_bottom(theme.TARGET, GAP)
        if len(items) > _rows_in(rect, height):
            room = _rows_in(above, height)
            count = -(-len(items) // room)
            page = self._page % count
            items, turner = items[page * room : (page + 1) * room], self._turner(strip, page, count)
        # The same with the buttons as without, so that no row moves when they come.
        filling = [each.rows(_rows_in(each, height), GAP)[0].height for each in (rect, above)]
        height = min(height * stretch, *filling)
        first = rect._replace(height=height)
        return [(item, first.moved(0, row * (height + GAP))) for row, item in enumerate(items)], turner

    def _turner(self, strip: Rect, page: int, count: int) -> Scene:
        for step, text, rect in ((-1, "◄", strip.cut_left(96)[0]), (1, "►", strip.cut_right(96)[0])):
            name = f"{self._name}:{'next' if step > 0 else 'previous'}"
            yield from button(name, text, rect, partial(self._turn_to, page + step), "quiet", repeats=True)
        text = _("Page {page} of {count}").format(page=page + 1, count=count)
        yield Label(text, strip.inset(96, 0), theme.SMALL, theme.TEXT_SOFT)

    def _turn_to(self, page: int) -> None:
        self._page = page


def _rows_in(rect: Rect, height: float) -> int:
    return max(int((rect.height + GAP) // (height + GAP)), 1)
