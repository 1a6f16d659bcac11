"""The deal of the day: the way in, the player's streak and calendar, and today's leaderboard."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.leaderboard import leaderboard
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Look, button
from cardhall_client.text import daily as wording
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import DailyDeal, DailyOwn, Entry, LobbyOwn, LobbyView, TournamentSummary

_GAP = 22
_WAY_IN_HEIGHT = 340


class DailyScreen(Screen[LobbyView]):
    name = "daily"

    @property
    def title(self) -> str:
        return _("Deal of the day")

    def show(self, view: object, events: Sequence[Event]) -> None:
        # Over a held game, the dealer's views are of that game.
        if isinstance(view, LobbyView):
            super().show(view, events)

    def layout(self, area: Rect) -> Scene:
        deal, you, own = self.view.daily, self.host.latest.you, self.host.latest.own
        if deal is None or you is None:
            yield Label(_("There is no deal of the day just now."), area)
            return
        mine = (own.daily if isinstance(own, LobbyOwn) else None) or wording.NEVER_PLAYED
        area = area.centred(min(area.width, 1640), min(area.height, 1700)).inset(theme.MARGIN, 24)
        if area.is_portrait:
            today, record = area.cut_top(max(area.height * 0.54, 740), _GAP)
        else:
            today, record = area.columns(2, _GAP)
        way_in, leaders = today.cut_top(_WAY_IN_HEIGHT, _GAP)
        event = next((each for each in self.view.tournaments if each.id == deal.tournament), None)
        yield from self._way_in(way_in, deal, mine, event, is_guest=you.guest)
        if deal.board:
            yield from leaderboard(leaders, deal.board, you.name)
        elif event:
            yield from self._event(leaders, event)
        yield from _record(record, deal, mine, you.guest)

    def _way_in(
        self, rect: Rect, deal: DailyDeal, mine: DailyOwn, event: TournamentSummary | None, *, is_guest: bool
    ) -> Scene:
        yield _panel(rect)
        box, words = rect.inset(28, 24).cut_bottom(104, 12)
        title, progress = words.cut_top(words.height * 0.55)
        yield fitted(wording.billing(deal), title, (theme.TITLE, theme.HEADING), theme.ACCENT)
        yield Label(wording.progress(mine), progress)
        if is_guest:
            text, act = _("Create an account"), partial(self.host.open, self.host.routes.create_account)
            yield from button("create_account", text, box, act, "primary", type_=theme.LARGE, preferred=True)
            return
        if event and self._has_used_the_attempt(event):
            return
        play = actions.JoinTournament(event.id) if event else actions.PlaySolitaire(daily=True)
        text = wording.play_text(mine, is_an_event=event is not None)
        look: Look = "primary" if mine.unfinished or 0 not in mine.played else "plain"
        yield from button("play", text, box, self.sender(play), look, type_=theme.LARGE, preferred=True)

    def _has_used_the_attempt(self, event: TournamentSummary) -> bool:
        own = self.host.latest.own
        return isinstance(own, LobbyOwn) and Entry(event.id, can_play=False) in own.entries

    def _event(self, rect: Rect, event: TournamentSummary) -> Scene:
        """The programme's own deal is ranked as any tournament is."""
        yield _panel(rect)
        box, words = rect.inset(28, 24).cut_bottom(theme.BUTTON_HEIGHT, 12)
        name, terms, field = words.centred(words.width, 200).rows(3)
        yield fitted(event_name(event), name, (theme.HEADING, theme.SUBHEADING), theme.ACCENT)
        yield Label(format_of(event).listed_terms(event), terms, theme.SMALL, theme.TEXT_SOFT)
        yield Label(players_text(event.entrants), field, theme.BODY_BOLD)
        yield from button("standings", _("See the standings"), box, self.sender(actions.Watch(event.id)))


def _panel(rect: Rect) -> Panel:
    return Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)


@remembered
def _record(rect: Rect, deal: DailyDeal, mine: DailyOwn, is_guest: bool) -> Scene:
    yield _panel(rect)
    heading, rest = rect.inset(28, 20).cut_top(64, 8)
    longest, streak = heading.cut_right(heading.width * 0.4)
    types = theme.HEADING, theme.SUBHEADING
    yield fitted(wording.streak_text(mine.streak), streak, types, theme.ACCENT, "left")
    yield Label(wording.longest_text(mine.longest), longest, theme.SMALL, theme.TEXT_SOFT, "right")
    note, rest = rest.cut_bottom(64, 8)
    yield Label(wording.how_it_counts(is_guest=is_guest), note, theme.SMALL, theme.TEXT_SOFT)
    heads, grid = rest.cut_top(40)
    for text, cell in zip(wording.weekday_heads(), heads.columns(7, 8), strict=True):
        yield Label(text, cell, theme.SMALL, theme.TEXT_SOFT)
    days = wording.calendar(deal)
    for day, cell in zip(days, grid.grid(len(days) // 7, 7, 8), strict=True):
        yield from _day(cell, day, mine)


def _day(rect: Rect, day: wording.Day, mine: DailyOwn) -> Scene:
    is_won, is_played = day.ago in mine.won, day.ago in mine.played
    fill = theme.ACCENT if is_won else theme.BUTTON if is_played else theme.faded(theme.WHITE, 14 * day.held)
    ink = theme.INK if is_won else theme.TEXT if is_played or day.held else theme.TEXT_OFF
    yield Panel(rect, fill, theme.TEXT if day.ago == 0 else None, radius=12, edge_width=3)
    number, outcome = rect.centred(rect.width, 60).cut_top(36)
    yield Label(str(day.number), number, theme.BODY_BOLD, ink)
    if text := _("Solved") if is_won else _("Tried") if is_played else _("Today") if day.ago == 0 else "":
        yield Label(text, outcome, theme.TINY, ink)
