"""The screen of leaderboards."""

from collections.abc import Sequence
from typing import get_args

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.leaderboard import leaderboard
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.widgets.buttons import choice
from cardhall_client.text.players import period_name
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import Contest, LobbyView, Period

_CONTESTS: tuple[Contest, ...] = ("blackjack", "titles", "easy", "classic", "house")
_PERIODS: tuple[Period, ...] = get_args(Period)


class LeaderboardsScreen(Screen[LobbyView]):
    name = "leaderboards"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        filled = {board.period for board in view.leaderboards}
        self._period: Period = next((period for period in _PERIODS if period in filled), "today")

    @property
    def title(self) -> str:
        return _("Leaderboards")

    def show(self, view: object, events: Sequence[Event]) -> None:
        # Over a held game, the dealer's views are of that game.
        if isinstance(view, LobbyView):
            super().show(view, events)

    def layout(self, area: Rect) -> Scene:
        area = area.centred(min(area.width, 1900), min(area.height, 1500)).inset(theme.MARGIN, 24)
        tabs, rest = area.cut_top(72, 22)
        periods = {period: period_name(period) for period in _PERIODS}
        yield from choice("period", tabs.centred(840, tabs.height), periods, self._period, self._choose)
        down, across = (3, 2) if area.is_portrait else (2, 3)
        *cells, note = rest.grid(down, across, 22)
        boards = {
            each.contest: each.leaders for each in self.view.leaderboards if each.period == self._period
        }
        you = self.host.latest.you
        for contest, cell in zip(_CONTESTS, cells, strict=True):
            yield from leaderboard(cell, contest, boards.get(contest, ()), you.name if you else "")
        text = (
            _("Only players with an account are ranked. Choose “Keep my chips” in the lobby to make one.")
            if you and you.guest
            else _("Every game that you start with your account counts.")
        )
        yield Label(text, note.inset(40), theme.BODY, theme.TEXT_SOFT)

    def _choose(self, period: Period) -> None:
        self._period = period
