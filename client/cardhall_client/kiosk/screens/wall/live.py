"""A tournament on the wall."""

from collections.abc import Sequence

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Scene
from cardhall_client.kiosk.screen import Host, Screen
from cardhall_client.kiosk.screens.tournament.broadcast import Broadcast
from cardhall_client.kiosk.screens.tournament.wording import format_text
from cardhall_client.kiosk.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import TournamentView


class LiveScreen(Screen[TournamentView]):
    name = "wall"

    def __init__(self, host: Host, view: TournamentView) -> None:
        super().__init__(host, view)
        self._broadcast = Broadcast(view, host.latest, host.now_s)

    @property
    def title(self) -> str:
        return _("Solitaire tournament · {format}").format(format=format_text(self.view))

    def show(self, view: TournamentView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self._broadcast.show(view, self.host.latest, self.host.now_s)

    def layout(self, area: Rect) -> Scene:
        return self._broadcast.scene(area.inset(theme.MARGIN), self.host.now_s)
