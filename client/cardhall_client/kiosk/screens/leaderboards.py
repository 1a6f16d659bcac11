"""The leaderboards: a screen of them for a player, and one at a time for the attract loop."""

from collections.abc import Sequence
from typing import get_args

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.solitaire.presets import preset_name
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.buttons import choice
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.text.words import _, chips_text
from cardhall_shared import limits
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.views import Contest, Leader, LobbyView, Period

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
        tabs, grid = area.cut_top(72, 22)
        periods = {period: period_name(period) for period in _PERIODS}
        yield from choice("period", tabs.centred(840, tabs.height), periods, self._period, self._choose)
        down, across = (3, 2) if area.is_portrait else (2, 3)
        *cells, note = (cell for row in grid.rows(down, 22) for cell in row.columns(across, 22))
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


def period_name(period: Period) -> str:
    return {"today": _("Today"), "week": _("This week"), "all_time": _("All time")}[period]


def leaderboard(rect: Rect, contest: Contest, leaders: Sequence[Leader], viewer: str = "") -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    roomy = rect.width > 600 and rect.height > 480
    heading, rest = rect.inset(24, 18).cut_top(60 if roomy else 48)
    measure, rest = rest.cut_top(32, 10)
    title, unit = _captions(contest)
    type_ = largest_fitting(
        title, heading.width, theme.HEADING if roomy else theme.SUBHEADING, theme.BODY_BOLD
    )
    yield Label(title, heading, type_, theme.ACCENT, "left")
    yield Label(unit, measure, theme.SMALL, theme.TEXT_SOFT, "left")
    if not leaders:
        yield Label(_("Nobody yet. Be the first."), rest, theme.BODY, theme.TEXT_SOFT)
    for leader, row in zip(leaders, rest.rows(limits.LISTED_LEADERS, 6), strict=False):
        value = chips_text(leader.value, signed=True) if contest == "blackjack" else str(leader.value)
        yield from _row(row, leader, value, theme.LARGE if roomy else theme.BODY_BOLD, leader.name == viewer)


def _captions(contest: Contest) -> tuple[str, str]:
    match contest:
        case "blackjack":
            return _("Blackjack"), _("Chips won")
        case "titles":
            return _("Tournaments"), _("Titles won")
        case _:
            return _("Solitaire · {preset}").format(preset=preset_name(contest)), _("Games won")


def _row(rect: Rect, leader: Leader, value: str, type_: theme.Type, mine: bool) -> Scene:
    if mine:
        yield Panel(rect.inset(-10, 0), theme.BUTTON, theme.ACCENT, radius=12)
    badge, rest = rect.cut_left(type_.size + 8, 12)
    ink, fill = (theme.INK, theme.ACCENT) if leader.place == 1 else (theme.TEXT, theme.CLEAR)
    place_type = theme.BODY_BOLD if type_ is theme.LARGE else theme.SMALL_BOLD
    yield from pill(str(leader.place), badge.centre, place_type, ink, fill, theme.faded(theme.ACCENT, 150))
    figure, name = rest.cut_right(text_width(value, type_), 12)
    fitting = largest_fitting(leader.name, name.width, type_, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
    yield Label(leader.name, name, fitting, align="left")
    yield Label(value, figure, type_, theme.ACCENT, "right")
