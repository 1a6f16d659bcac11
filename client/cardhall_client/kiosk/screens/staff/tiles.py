"""Large buttons in a grid, a page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.text.words import _

_TALLEST = 168
_LISTED_HEIGHT = 104


class Tile(NamedTuple):
    name: str
    text: str
    note: str
    action: Action | None
    look: Look = "plain"


def tiles(area: Rect, listed: Sequence[Tile], tallest: float = _TALLEST, across: int = 2) -> Scene:
    """All of them, from the top of `area`. The focus starts on the first that works."""
    rows = math.ceil(len(listed) / across)
    used = area.cut_top(min(area.height, rows * (tallest + theme.GAP) - theme.GAP))[0]
    for tile, cell in zip(listed, used.grid(rows, across, theme.GAP), strict=False):
        yield from button(
            tile.name,
            tile.text,
            cell,
            tile.action,
            tile.look,
            type_=theme.LARGE,
            note=tile.note,
            preferred=True,
        )


class PagedTiles:
    """A list of any length, and the page of it that is open."""

    def __init__(self) -> None:
        self._page = 0

    def layout(self, area: Rect, listed: Sequence[Tile], if_empty: str = "") -> Scene:
        if not listed:
            yield Label(if_empty, area.cut_top(200)[0], theme.BODY, theme.TEXT_SOFT)
            return
        foot, grid = area.cut_bottom(72, theme.GAP)
        each = 2 * int((grid.height + theme.GAP) // (_LISTED_HEIGHT + theme.GAP))
        pages = math.ceil(len(listed) / each)
        page = min(self._page, pages - 1)
        yield from tiles(grid, listed[page * each :][:each], _LISTED_HEIGHT)
        yield from page_turner(foot, page, pages, self.turn_to)

    def turn_to(self, page: int) -> None:
        self._page = page


def page_turner(foot: Rect, page: int, pages: int, turn_to: Callable[[int], object]) -> Scene:
    if pages > 1:
        left, middle, right = foot.centred(800, foot.height).columns(3, theme.GAP)
        earlier = partial(turn_to, page - 1) if page else None
        later = partial(turn_to, page + 1) if page + 1 < pages else None
        yield from button("earlier", "◄", left, earlier, "quiet", repeats=True)
        yield Label(_("Page {page} of {pages}").format(page=page + 1, pages=pages), middle)
        yield from button("later", "►", right, later, "quiet", repeats=True)
