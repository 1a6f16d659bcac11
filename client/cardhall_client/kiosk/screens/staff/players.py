"""Finding a player, and what staff can do for or about one."""

from functools import partial

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.disputes import HandsPage
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.link.link import Answered
from cardhall_client.text.staff import about_player
from cardhall_client.text.words import _, chips_text
from cardhall_shared import limits
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.reports import FoundPlayer, FoundPlayers


class PlayersPage(Page):
    name = "players"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Players")
        self._search = orders.FindPlayers()
        self._found: FoundPlayers | None = None
        self._tiles = PagedTiles()

    def shown(self) -> None:
        self._found = None
        self.menu.host.send(self._search)

    def answered(self, answer: Answered) -> None:
        if answer.action == self._search and isinstance(answer.report, FoundPlayers):
            self._found = answer.report

    def layout(self, area: Rect) -> Scene:
        row, rest = area.cut_top(theme.BUTTON_HEIGHT, 24)
        search, words = row.columns(2, theme.GAP)
        yield from button(
            "search", _("Search by name"), search, self._ask_for_text, "primary", preferred=True
        )
        yield Label(self._summary(), words, theme.SMALL, theme.TEXT_SOFT)
        if self._found:
            listed = [
                Tile(f"player:{each.name}", each.name, about_player(each), partial(self._choose, each))
                for each in self._found.players
            ]
            yield from self._tiles.layout(rest, listed, _("Nobody was found."))

    def _summary(self) -> str:
        text = self._search.text
        lines = [
            _("Names with “{text}”").format(text=text) if text else _("Whoever is signed in comes first.")
        ]
        if self._found and self._found.more:
            lines.append(_("Not listed: {count} more").format(count=self._found.more))
        return "\n".join(lines)

    def _choose(self, player: FoundPlayer) -> None:
        self.menu.open(PlayerPage(self.menu, player))

    def _ask_for_text(self) -> None:
        prompt, entry = _("Type any part of the name."), Entry("name", 0, limits.NAME_LETTERS)
        self.menu.open(EntryPage(self.menu, _("Search by name"), prompt, entry, self._search_for))

    def _search_for(self, text: str) -> None:
        self._search = orders.FindPlayers(text)
        self._tiles.turn_to(0)
        self.menu.back()


class PlayerPage(Page):
    name = "player"

    def __init__(self, menu: Menu, player: FoundPlayer) -> None:
        super().__init__(menu)
        self._player = player
        self.title = player.name

    def answered(self, answer: Answered) -> None:
        match answer.action:
            case orders.RenamePlayer(new_name=name):
                self._player, self.title = replace(self._player, name=name), name
            case orders.BanPlayer(banned=banned):
                self._player = replace(self._player, banned=banned, kiosk=None)

    def layout(self, area: Rect) -> Scene:
        player = self._player
        words, rest = area.cut_top(56, 24)
        chips = _("{chips} chips").format(chips=chips_text(player.chips))
        yield Label(f"{about_player(player)} · {chips}", words, theme.BODY, theme.TEXT_SOFT)
        pin_note = _("A guest has no PIN") if player.guest else _("For one that is forgotten")
        listed = [
            Tile("hands", _("Recent hands"), _("To settle a dispute"), self._show_hands),
            Tile("new_pin", _("New PIN"), pin_note, None if player.guest else self._ask_for_pin),
            Tile("rename", _("Rename"), _("Chips and results are kept"), self._ask_for_name),
            self._ban_tile(),
        ]
        yield from tiles(rest, listed)

    def _show_hands(self) -> None:
        self.menu.open(HandsPage(self.menu, self._player.name))

    def _ban_tile(self) -> Tile:
        name = self._player.name
        if self._player.banned:
            lift = partial(self.menu.give, orders.BanPlayer(name, banned=False))
            return Tile("unban", _("Lift the ban"), "", lift)
        # A guest who is signed out is gone, so there is no page to stay on.
        leave = self.menu.back if self._player.guest else None
        return Tile("ban", _("Ban"), "", partial(self.menu.give, orders.BanPlayer(name), leave), "danger")

    def _ask_for_name(self) -> None:
        prompt = _("What should {name} be called?").format(name=self._player.name)
        entry = Entry("name", limits.SHORTEST_NAME, limits.NAME_LETTERS)
        self.menu.open(EntryPage(self.menu, _("Rename"), prompt, entry, self._rename))

    def _rename(self, new_name: str) -> None:
        self.menu.give(orders.RenamePlayer(self._player.name, new_name), self.menu.back)

    def _ask_for_pin(self, first: str = "") -> None:
        prompt = (
            _("Type the same PIN once more.") if first else _("{name}'s new PIN: {least} to {most} digits.")
        )
        prompt = prompt.format(name=self._player.name, least=limits.SHORTEST_PIN, most=limits.LONGEST_PIN)
        entry = Entry("pin", limits.SHORTEST_PIN, limits.LONGEST_PIN)
        self.menu.open(EntryPage(self.menu, _("New PIN"), prompt, entry, partial(self._take_pin, first)))

    def _take_pin(self, first: str, pin: str) -> None:
        name = self._player.name
        self.menu.back()
        if not first:
            self._ask_for_pin(pin)
        elif pin != first:
            self.menu.host.toast(_("Those PINs differ. Choose one again."))
            self._ask_for_pin()
        else:
            self.menu.give(orders.ResetPin(name, pin))
