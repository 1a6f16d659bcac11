"""The join code, turning phones off, and removing one."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import Menu, Order, Page, Question
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.views import PhoneStatus, StatusView


def phones_text(status: StatusView) -> str:
    if not status.phones_on:
        return _("Phones are off")
    if not any(gateway.online for gateway in status.gateways):
        return _("No gateway is running")
    count = sum(phone.online for phone in status.phones)
    return ngettext("{count} phone is online", "{count} phones are online", count).format(count=count)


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
        text = _("Phones that are in stay in. A new one needs the new code.")
        question = Question(_("Change the join code?"), text, _("Change it"))
        order = Order(orders.ChangeJoinCode(), _("The screens now show the new code."))
        note = _("It is now {code}").format(code=self.menu.view.join_code)
        return Tile("new_code", _("Change the join code"), note, partial(self.menu.confirm, question, order))

    def _switch_tile(self) -> Tile:
        note = phones_text(self.menu.view)
        if not self.menu.view.phones_on:
            allow = partial(self.menu.give, Order(orders.AllowPhones(True), _("Phones are on")))
            return Tile("phones_on", _("Turn phones on"), note, allow, "primary")
        text = _("Everyone on a phone is signed out at once, and guests lose their chips.")
        question = Question(_("Turn phones off?"), text, _("Turn phones off"))
        order = Order(orders.AllowPhones(False), _("Phones are off"))
        return Tile("phones_off", question.verb, note, partial(self.menu.confirm, question, order))

    def _phone_tile(self, phone: PhoneStatus) -> Tile:
        name = phone.player or phone.name
        text = _("{name} is signed out at once. To keep that phone out, change the join code too.")
        question = Question(_("Remove this phone?"), text.format(name=name), _("Remove"))
        order = Order(orders.RemovePhone(phone.name), _("The phone is removed."))
        note = phone.address if phone.online else _("Away")
        return Tile(f"phone:{phone.name}", name, note, partial(self.menu.confirm, question, order))
