"""The lobby after an error in a game's screen. The dealer still has the player in that game."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby.lobby import LobbyScreen
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import EntrantOwn, LobbyView, SeatOwn


class HeldGameScreen(LobbyScreen):
    def __init__(self, host: Host, last_seen: LobbyView, resume: Action) -> None:
        # Tables outlast the view that listed them, and tournaments may not.
        super().__init__(host, replace(last_seen, tournaments=()))
        self._resume = resume

    @property
    def leaving_costs(self) -> str:
        has_place = isinstance(self.host.latest.own, SeatOwn | EntrantOwn)
        return _("You will lose your place in that game.") if has_place else ""

    def show(self, view: object, events: Sequence[Event]) -> None:
        """The dealer's views are of the game, and wait for `resume`."""

    def layout(self, area: Rect) -> Scene:
        banner, rest = area.cut_top(124)
        banner = banner.inset(theme.MARGIN, 0).cut_top(20)[1]
        yield Panel(banner, theme.PANEL_SOLID, theme.ACCENT, edge_width=3, shadow=True)
        box, words = banner.inset(20, 14).cut_right(340, theme.GAP)
        text = _("Something went wrong, but your game is safe until you start another.")
        yield Label(text, words, theme.BODY_BOLD, align="left")
        yield from button("resume", _("Back to my game"), box, self._resume, "primary", preferred=True)
        yield from super().layout(rest)
