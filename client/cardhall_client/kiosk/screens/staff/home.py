"""The menu's first page, and pairing a kiosk."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.announce import AnnouncePage
from cardhall_client.kiosk.screens.staff.devices import DevicesPage
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.phones import PhonesPage
from cardhall_client.kiosk.screens.staff.players import PlayersPage
from cardhall_client.kiosk.screens.staff.tiles import Tile, tiles
from cardhall_client.kiosk.screens.staff.tournaments import TournamentsPage
from cardhall_client.kiosk.screens.staff.wall import WallPage
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.staff import live_tournaments, phones_text, wall_text
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol import orders

_CODE_DIGITS = 6
_FOOT_HEIGHT = 188


class HomePage(Page):
    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Staff menu")

    def layout(self, area: Rect) -> Scene:
        status = self.menu.view
        events = len(live_tournaments(status))
        on_now = ngettext("{count} is on", "{count} are on", events).format(count=events)
        listed = [
            Tile(
                "tournaments",
                _("Tournaments"),
                on_now if events else _("None is on"),
                partial(self._open, TournamentsPage),
            ),
            Tile(
                "players", _("Players"), _("Disputes, new PIN, rename, ban"), partial(self._open, PlayersPage)
            ),
            Tile("wall", _("The wall"), wall_text(status), partial(self._open, WallPage)),
            Tile("pair", _("Pair a kiosk"), _("By the code on its screen"), self._ask_for_code),
            self._sound_tile(),
            self._closing_tile(),
            Tile("phones", _("Phones"), phones_text(status), partial(self._open, PhonesPage)),
            Tile("announce", _("Announce"), _("Words for every screen"), partial(self._open, AnnouncePage)),
            Tile(
                "devices",
                _("Staff devices"),
                _("Run the night from a phone"),
                partial(self._open, DevicesPage),
            ),
            self._reactions_tile(),
        ]
        grid, foot = area.cut_top(min(700, area.height - _FOOT_HEIGHT), 12)
        yield from tiles(grid, listed, tallest=grid.height)
        counts, problems = foot.cut_top(56)
        online = sum(kiosk.online for kiosk in status.kiosks)
        people = sum(not each.player.bot for each in status.players)
        text = _("Screens online: {online} of {screens} · Players signed in: {people}")
        text = text.format(online=online, screens=len(status.kiosks), people=people)
        yield Label(text, counts, theme.BODY, theme.TEXT_SOFT)
        if status.hall.problems:
            text = "\n".join([_("Tell whoever looks after the dealer:"), *status.hall.problems])
            yield Label(text, problems.cut_top(120)[0], theme.SMALL_BOLD, theme.BAD)

    def _sound_tile(self) -> Tile:
        switch = partial(self.menu.give, orders.Mute(not self.menu.view.hall.muted))
        if self.menu.view.hall.muted:
            return Tile("unmute", _("Turn the sound on"), _("All kiosks are muted"), switch, "primary")
        return Tile("mute", _("Mute all kiosks"), _("The sound is on"), switch)

    def _reactions_tile(self) -> Tile:
        are_off = self.menu.view.hall.reactions_off
        switch = partial(self.menu.give, orders.AllowReactions(are_off))
        if are_off:
            return Tile("reactions_on", _("Allow reactions"), _("Reactions are off"), switch, "primary")
        return Tile("reactions_off", _("Stop reactions"), _("Reactions are on"), switch)

    def _closing_tile(self) -> Tile:
        switch = partial(self.menu.give, orders.SetHallOpen(open=self.menu.view.hall.closed))
        if self.menu.view.hall.closed:
            return Tile("open", _("Open the hall"), _("The hall is closed"), switch, "primary")
        return Tile("close", _("Close the hall"), _("The hall is open"), switch)

    def _open(self, kind: type[Page]) -> None:
        self.menu.open(kind(self.menu))

    def _ask_for_code(self) -> None:
        prompt, entry = _("Type the six digits on its screen."), Entry("code", _CODE_DIGITS, _CODE_DIGITS)
        self.menu.open(EntryPage(self.menu, _("Pair a kiosk"), prompt, entry, self._pair))

    def _pair(self, code: str) -> None:
        self.menu.give(orders.ApproveKiosk(code), self.menu.back)
