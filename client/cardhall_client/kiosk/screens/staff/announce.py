"""Putting words on every screen, and taking them down."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import choice
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.staff import ANNOUNCEMENT_MINUTES, usual_announcements
from cardhall_client.text.words import _
from cardhall_shared.protocol.orders import Announce

_LETTERS = 60  # that the field can show


class AnnouncePage(Page):
    name = "announce"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Announce")
        self._minutes = ANNOUNCEMENT_MINUTES[1]

    def layout(self, area: Rect) -> Scene:
        caption, rest = area.cut_top(44)
        yield Label(_("For how long"), caption, theme.BODY_BOLD, align="left")
        row, rest = rest.cut_top(theme.BUTTON_HEIGHT, 32)
        lengths = {each: _("{minutes} min").format(minutes=each) for each in ANNOUNCEMENT_MINUTES}
        yield from choice("minutes", row, lengths, self._minutes, self._choose)
        usual = [
            Tile(f"usual:{number}", text, "", partial(self._announce, text))
            for number, text in enumerate(usual_announcements())
        ]
        is_showing = self.menu.host.venue and self.menu.host.venue.message
        take_down = partial(self._announce, "") if is_showing else None
        own = Tile("type", _("Type your own"), "", self._ask_for_text, "primary")
        yield from tiles(rest, [own, Tile("take_down", _("Take it down"), "", take_down), *usual])

    def _choose(self, minutes: int) -> None:
        self._minutes = minutes

    def _announce(self, text: str) -> None:
        self.menu.give(Announce(text, self._minutes))

    def _ask_for_text(self) -> None:
        prompt, entry = _("Every screen will show it."), Entry("name", 1, _LETTERS)
        self.menu.open(EntryPage(self.menu, self.title, prompt, entry, self._announce_typed))

    def _announce_typed(self, text: str) -> None:
        self.menu.give(Announce(text, self._minutes), self.menu.back)
