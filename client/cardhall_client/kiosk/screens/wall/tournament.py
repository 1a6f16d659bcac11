"""A tournament on the wall, and a blackjack final for anyone who has no seat in it."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.display import TournamentDisplay
from cardhall_client.text.formats import event_name
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import TableView, TournamentView


class WallTournamentScreen(Screen[TournamentView | TableView]):
    name = "wall"
    shows_invitation = True

    def __init__(self, host: Host, view: TournamentView | TableView) -> None:
        super().__init__(host, view)
        self._display = TournamentDisplay(host.latest, host.now_s)

    @property
    def title(self) -> str:
        view = self.view
        return event_name(view) if isinstance(view, TournamentView) else view.name

    @property
    def moment(self) -> object:
        return self._display.moment(self.host.now_s)

    @property
    def gathers_news(self) -> bool:
        return self._display.gathers_news

    def show(self, view: TournamentView | TableView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self._display.show(self.host.latest, self.host.now_s)

    def layout(self, area: Rect) -> Scene:
        logo = self.host.logo if self.host.latest.role == "wall" else None
        return self._display.scene(area.inset(theme.MARGIN, 20), self.host.now_s, logo)
