"""The screen of leaderboards."""

from collections.abc import Sequence
from typing import Literal, get_args

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.leaderboard import leaderboard
from cardhall_client.kiosk.ui.league import league_table
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.text import leagues
from cardhall_client.text.players import period_name
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import Contest, Leaderboard, LobbyOwn, LobbyView, Period

_CONTESTS: tuple[Contest, ...] = ("blackjack", "titles", "easy", "classic", "house")
_Tab = Period | Literal["league"]
_PERIODS: tuple[Period, ...] = get_args(Period)


class LeaderboardsScreen(Screen[LobbyView]):
    name = "leaderboards"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        filled = {board.period for board in view.leaderboards}
        self._league = 0
        self._period: _Tab = (
            "league"
            if any(each.rows for each in view.leagues)
            else next((period for period in _PERIODS if period in filled), "today")
        )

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
        periods: dict[_Tab, str] = {"league": _("League")} if self.view.leagues else {}
        periods |= {period: period_name(period) for period in _PERIODS}
        period = self._period if self._period in periods else "today"
        yield from choice(
            "period",
            tabs.centred(min(280 * len(periods), tabs.width), tabs.height),
            periods,
            period,
            self._choose,
        )
        yield from self._league_page(rest) if period == "league" else self._boards(rest, period)

    def _league_page(self, rect: Rect) -> Scene:
        league, own = self.view.leagues[self._league % len(self.view.leagues)], self.host.latest.own
        places = own.leagues if isinstance(own, LobbyOwn) else ()
        foot, table = rect.cut_bottom(96, 12)
        yield from league_table(
            table, league, next((each.row for each in places if each.league == league.id), None)
        )
        if len(self.view.leagues) > 1:
            corner, foot = foot.cut_right(280, theme.MARGIN)
            yield from button("next_league", _("Next league"), corner.inset(0, 12), self._next_league)
        yield Label(leagues.rules(), foot, theme.SMALL, theme.TEXT_SOFT)

    def _boards(self, rest: Rect, period: Period) -> Scene:
        down, across = (3, 2) if rest.is_portrait else (2, 3)
        *cells, note = rest.grid(down, across, 22)
        boards = {each.contest: each for each in self.view.leaderboards if each.period == period}
        you = self.host.latest.you
        for contest, cell in zip(_CONTESTS, cells, strict=True):
            yield from leaderboard(
                cell, boards.get(contest, Leaderboard(contest, period, ())), you.name if you else ""
            )
        text = (
            _("Only players with an account are ranked. Choose “Keep my chips” in the lobby to make one.")
            if you and you.guest
            else _("Every game that you start with your account counts.")
        )
        yield Label(text, note.inset(40), theme.BODY, theme.TEXT_SOFT)

    def _next_league(self) -> None:
        self._league += 1

    def _choose(self, period: _Tab) -> None:
        self._period = period
