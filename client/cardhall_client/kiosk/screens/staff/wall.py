"""Picking what the walls show."""

from functools import partial
from typing import Literal

from cardhall_client.kiosk.screens.staff.page import Menu, Order, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile
from cardhall_client.kiosk.screens.staff.tournaments import live_tournaments, state_text
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.text.formats import event_name
from cardhall_client.text.players import players_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.orders import ShowOnWall
from cardhall_shared.protocol.views import StatusView

Choice = int | Literal["notices", "auto"]


def wall_text(status: StatusView) -> str:
    return _choices(status).get(status.hall.wall, (_("Automatic"), ""))[0]


def _choices(status: StatusView) -> dict[Choice, tuple[str, str]]:
    """Each with its name and a note."""
    choices: dict[Choice, tuple[str, str]] = {
        "auto": (_("Automatic"), _("Whatever is best to watch")),
        "notices": (_("Notices"), _("The programme and the leaders")),
    }
    for event in live_tournaments(status):
        choices[event.id] = event_name(event), state_text(event)
    for table in status.tables:
        count = len({seat.player.id for seat in table.seats})
        choices[table.id] = table.name, players_text(count)
    return choices


class WallPage(Page):
    name = "wall"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("The wall")
        self._tiles = PagedTiles()

    def layout(self, area: Rect) -> Scene:
        listed = [self._tile(choice, *words) for choice, words in _choices(self.menu.view).items()]
        return self._tiles.layout(area, listed)

    def _tile(self, choice: Choice, name: str, note: str) -> Tile:
        show = partial(self.menu.give, Order(ShowOnWall(choice), _("On the wall: {name}").format(name=name)))
        if choice == self.menu.view.hall.wall:
            return Tile(f"show:{choice}", name, _("On the wall now"), show, "primary")
        return Tile(f"show:{choice}", name, note, show)
