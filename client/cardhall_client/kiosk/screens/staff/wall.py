"""Picking what the walls show."""

from functools import partial

from cardhall_client.kiosk.screens.staff.page import Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.text.staff import (
    WallChoice,
    wall_choices,
)
from cardhall_client.text.words import _
from cardhall_shared.protocol.orders import ShowOnWall


class WallPage(Page):
    name = "wall"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("The wall")
        self._tiles = PagedTiles()

    def layout(self, area: Rect) -> Scene:
        listed = [self._tile(choice, *words) for choice, words in wall_choices(self.menu.view).items()]
        return self._tiles.layout(area, listed)

    def _tile(self, choice: WallChoice, name: str, note: str) -> Tile:
        show = partial(self.menu.give, ShowOnWall(choice))
        if choice == self.menu.view.hall.wall:
            return Tile(f"show:{choice}", name, _("On the wall now"), show, "primary")
        return Tile(f"show:{choice}", name, note, show)
