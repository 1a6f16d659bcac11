"""The join code, turning phones off, and removing one."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.text.staff import (
    phones_text,
)
from cardhall_client.text.words import _
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.views import PhoneStatus


class PhonesPage(Page):
    name = "phones"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Phones")
        self._tiles = PagedTiles()

    def layout(self, area: Rect) -> Scene:
        row, rest = area.cut_top(128, 8)
        yield from tiles(row, [self._code_tile(), self._switch_tile()])
        # In order of arrival, so that no tile moves under a finger as phones lock and wake.
        listed = [self._phone_tile(phone) for phone in self.menu.view.phones]
        words, rest = rest.cut_top(56, 8)
        if listed:
            yield Label(_("Tap a phone to remove it."), words, theme.BODY, theme.TEXT_SOFT)
        yield from self._tiles.layout(rest, listed, _("No phone has joined."))

    def _code_tile(self) -> Tile:
        note = _("It is now {code}").format(code=self.menu.view.join_code)
        return Tile(
            "new_code", _("Change the join code"), note, partial(self.menu.give, orders.ChangeJoinCode())
        )

    def _switch_tile(self) -> Tile:
        note, are_on = phones_text(self.menu.view), self.menu.view.phones_on
        switch = partial(self.menu.give, orders.AllowPhones(not are_on))
        if are_on:
            return Tile("phones_off", _("Turn phones off"), note, switch)
        return Tile("phones_on", _("Turn phones on"), note, switch, "primary")

    def _phone_tile(self, phone: PhoneStatus) -> Tile:
        remove = partial(self.menu.give, orders.RemovePhone(phone.name))
        note = phone.address if phone.online else _("Away")
        return Tile(f"phone:{phone.name}", phone.player or phone.name, note, remove)
