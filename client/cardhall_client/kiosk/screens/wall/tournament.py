"""A tournament on the wall."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.wall.ticker import TICKER_HEIGHT, Ticker
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.display import TournamentDisplay
from cardhall_client.text.formats import event_name
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import TournamentView


class WallTournamentScreen(Screen[TournamentView]):
    name = "wall"

    def __init__(self, host: Host, view: TournamentView) -> None:
        super().__init__(host, view)
        self._display = TournamentDisplay(view, host.latest, host.now_s)
        self._ticker = Ticker(view)

    @property
    def title(self) -> str:
        return event_name(self.view)

    @property
    def moment(self) -> object:
        return self._display.moment(self.host.now_s)

    def show(self, view: TournamentView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self._display.show(view, self.host.latest, self.host.now_s)
        self._ticker.show(view)

    def layout(self, area: Rect) -> Scene:
        rect = area.inset(theme.MARGIN)
        if self.view.phase not in ("racing", "break"):
            return self._display.scene(rect, self.host.now_s)
        foot, rest = rect.cut_bottom(TICKER_HEIGHT, 12)
        return [*self._ticker.scene(foot), *self._display.scene(rest, self.host.now_s)]
