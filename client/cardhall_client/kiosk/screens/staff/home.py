"""The menu's first page, and pairing a kiosk."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Order, Page, Question
from cardhall_client.kiosk.screens.staff.phones import PhonesPage, phones_text
from cardhall_client.kiosk.screens.staff.players import PlayersPage
from cardhall_client.kiosk.screens.staff.tiles import Tile, tiles
from cardhall_client.kiosk.screens.staff.tournaments import TournamentsPage, live_tournaments
from cardhall_client.kiosk.screens.staff.wall import WallPage, wall_text
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol import orders

_CODE_DIGITS = 6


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
            Tile("players", _("Players"), _("New PIN, rename, ban"), partial(self._open, PlayersPage)),
            Tile("wall", _("The wall"), wall_text(status), partial(self._open, WallPage)),
            Tile("pair", _("Pair a kiosk"), _("By the code on its screen"), self._ask_for_code),
            self._sound_tile(),
            self._closing_tile(),
            Tile("phones", _("Phones"), phones_text(status), partial(self._open, PhonesPage)),
        ]
        grid, foot = area.cut_top(620, 12)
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
        if self.menu.view.hall.muted:
            unmute = partial(self.menu.give, Order(orders.Mute(muted=False), _("The sound is back on.")))
            return Tile("unmute", _("Turn the sound on"), _("All kiosks are muted"), unmute, "primary")
        mute = partial(self.menu.give, Order(orders.Mute(), _("All kiosks are muted")))
        return Tile("mute", _("Mute all kiosks"), _("The sound is on"), mute)

    def _closing_tile(self) -> Tile:
        if self.menu.view.hall.closed:
            reopen = partial(self.menu.give, Order(orders.SetHallOpen(open=True), _("The hall is open")))
            return Tile("open", _("Open the hall"), _("The hall is closed"), reopen, "primary")
        text = _(
            "Games in play will finish, and tournaments that have not started are cancelled. "
            "The hall opens again with its opening hours, or else the next day."
        )
        question = Question(_("Close the hall?"), text, _("Close the hall"))
        order = Order(orders.SetHallOpen(open=False), _("The hall is closed"))
        return Tile(
            "close", question.verb, _("The hall is open"), partial(self.menu.confirm, question, order)
        )

    def _open(self, kind: type[Page]) -> None:
        self.menu.open(kind(self.menu))

    def _ask_for_code(self) -> None:
        prompt, entry = _("Type the six digits on its screen."), Entry("code", _CODE_DIGITS, _CODE_DIGITS)
        self.menu.open(EntryPage(self.menu, _("Pair a kiosk"), prompt, entry, self._pair))

    def _pair(self, code: str) -> None:
        done = _("Paired. If that screen now shows Join, tap it.")
        self.menu.give(Order(orders.ApproveKiosk(code), done, self.menu.back))
