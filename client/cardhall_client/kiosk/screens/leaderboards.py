"""The screen of leaderboards."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.leaderboard import leaderboard
from cardhall_client.kiosk.ui.league import league_table
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.text import leagues
from cardhall_client.text.players import period_name, what_counts
from cardhall_client.text.solitaire import EASIEST_FIRST
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import Contest, FastestBoard, Leaderboard, LobbyOwn, LobbyView, Period

_CONTESTS: tuple[Contest, ...] = ("blackjack", "titles", *EASIEST_FIRST)
_Tab = Period | Literal["league"]
_Measure = Literal["most", "fastest"]
_PERIODS: tuple[Period, ...] = get_args(Period)


class LeaderboardsScreen(Screen[LobbyView]):
    name = "leaderboards"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        filled = {board.period for board in view.leaderboards}
        self._league = 0
        self._measure: _Measure = "most"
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
        if period == "league":
            yield from self._league_page(rest)
            return
        switch, rest = rest.cut_bottom(theme.TARGET, 18)
        yield from self._fastest(rest, period) if self._measure == "fastest" else self._most(rest, period)
        measures: dict[_Measure, str] = {"most": _("Most won"), "fastest": _("Fastest wins")}
        yield from choice(
            "measure", switch.centred(720, switch.height), measures, self._measure, self._rank_by
        )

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

    def _most(self, rect: Rect, period: Period) -> Scene:
        found = {each.contest: each for each in self.view.leaderboards if each.period == period}
        return self._boards(rect, [found.get(each, Leaderboard(each, period, ())) for each in _CONTESTS])

    def _fastest(self, rect: Rect, period: Period) -> Scene:
        found = {each.contest: each for each in self.view.fastest if each.period == period}
        boards = [found.get(each, FastestBoard(each, period, ())) for each in EASIEST_FIRST]
        if period == "today" and self.view.daily and self.view.daily.board:
            boards.append(self.view.daily.board)
        return self._boards(rect, boards)

    def _boards(self, rect: Rect, boards: Sequence[Leaderboard]) -> Scene:
        """The cell after the last says what counts."""
        down, across = (2, 2) if len(boards) < 4 else (3, 2) if rect.is_portrait else (2, 3)
        cells, you = rect.grid(down, across, 22), self.host.latest.you
        for board, cell in zip(boards, cells, strict=False):
            yield from leaderboard(cell, board, you.name if you else "")
        note = cells[len(boards)].inset(24)
        if you and you.guest:
            box, note = note.cut_bottom(theme.BUTTON_HEIGHT, 12)
            create = partial(self.host.open, self.host.routes.create_account)
            yield from button("create_account", _("Create an account"), box.inset(24, 0), create)
        yield Label(what_counts(), note, theme.BODY, theme.TEXT_SOFT)

    def _rank_by(self, measure: _Measure) -> None:
        self._measure = measure

    def _next_league(self) -> None:
        self._league += 1

    def _choose(self, period: _Tab) -> None:
        self._period = period
