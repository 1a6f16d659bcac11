"""The staff devices, and the one-time link that makes another."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.scan_code import scan_code
from cardhall_client.link.link import Answered
from cardhall_client.text.staff import device_text
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.staff import MakeStaffLink, RevokeDevice
from cardhall_shared.protocol.web import is_local


class DevicesPage(Page):
    name = "devices"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Staff devices")
        self._tiles = PagedTiles()

    def answered(self, answer: Answered) -> None:
        if isinstance(answer.action, MakeStaffLink) and answer.code:
            self.menu.open(_LinkPage(self.menu, answer.code))

    def layout(self, area: Rect) -> Scene:
        host = self.menu.host
        ask = None if host.pending else partial(host.send, MakeStaffLink())
        listed = [
            Tile(f"device:{each.name}", each.name, device_text(each), partial(self._revoke, each.name))
            for each in self.menu.view.devices
        ]
        words, rest = area.cut_top(56, 8)
        if listed:
            yield Label(_("Tap a device to revoke it."), words, theme.BODY, theme.TEXT_SOFT)
        add = Tile("add", _("Add a device"), _("Shows a code to scan"), ask, "primary")
        yield from self._tiles.layout(rest, [add, *listed])

    def _revoke(self, name: str) -> None:
        self.menu.give(RevokeDevice(name))


class _LinkPage(Page):
    name = "link"

    def __init__(self, menu: Menu, link: str) -> None:
        super().__init__(menu)
        self.title = _("Add a device")
        self._link = link
        self._until_s = menu.host.now_s + limits.STAFF_LINK_MS / 1000
        self._known = self._names()

    @property
    def is_over(self) -> bool:
        return self.menu.host.now_s >= self._until_s or not self._names() <= self._known

    def layout(self, area: Rect) -> Scene:
        words, rest = area.cut_top(96, 8)
        if is_local(self._link):
            text = _("Only a browser on the dealer's machine can open this. For phones, start it with --lan.")
        else:
            text = _("Scan this with the phone. It works once, so let nobody else see it.")
        yield Label(text, words)
        picture, rest = rest.cut_top(560, 12)
        yield scan_code(picture, self._link)
        yield fitted(self._link, rest.cut_top(40)[0], (theme.SMALL, theme.TINY), theme.TEXT_SOFT)

    def _names(self) -> set[str]:
        return {each.name for each in self.menu.view.devices}
