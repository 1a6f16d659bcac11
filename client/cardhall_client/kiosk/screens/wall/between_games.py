"""The wall when there is no game to show: what is on, the leaders and an invitation, in turn."""

from collections.abc import Callable
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.wall.whats_on import whats_on_slide
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.leaderboard import leaders_slide
from cardhall_client.kiosk.ui.league import league_slide
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.broadcast.frame import reactions
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.unattended import picture_cards
from cardhall_client.kiosk.ui.widgets.emblems import emblem_and_name
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.joining import invitation_of
from cardhall_client.text.formats import event_name
from cardhall_client.text.podium import sole_winners_emblem, winners_text
from cardhall_client.text.reactions import known_reactions
from cardhall_client.text.whats_on import listings
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import LobbyView

SLIDE_S = 10

_CARD_WIDTH = 220


class BetweenGamesScreen(Screen[LobbyView]):
    name = "wall_interval"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        self._began_s = host.now_s

    def layout(self, area: Rect) -> Scene:
        rect, now_s = area.inset(theme.MARGIN), self.host.now_s
        slides: list[Callable[[int], Scene]] = []
        if listed := listings(self.view, now_s - self.shown_at_s):
            slides.append(lambda _turn: whats_on_slide(rect, listed))
        if self.view.leaderboards:
            slides.append(partial(leaders_slide, rect, self.view))
        slides.append(partial(self._invitation, rect))
        minute = int(self._began_s // 60)
        if leagues := self.view.leagues:
            # It comes first every other minute, so it has a whole slide's time however short the wall's turn.
            slides.insert(minute % 2, lambda turn: league_slide(rect, leagues, turn - (minute + 1) // 2))
        # The wall's turn for this is short, so each begins with the programme, and with other leaderboards.
        turn, slide = divmod(int((now_s - self._began_s) // SLIDE_S), len(slides))
        yield from slides[slide](turn + minute)
        yield from reactions(rect, tuple(known_reactions(self.host.latest)))

    def _invitation(self, rect: Rect, turn: int) -> Scene:
        fan, rest = rect.centred(rect.width, 860).cut_top(470)
        if self.host.logo:
            yield self.host.logo.picture(fan.inset(120, 30))
        else:
            yield from fanned(picture_cards(turn), Point(fan.centre.x, fan.y + 190), _CARD_WIDTH)
        title, rest = rest.cut_top(110)
        yield Label(_("The tables are open"), title, theme.TITLE, theme.ACCENT)
        invitation, rest = rest.cut_top(64, 32)
        text = _("Play blackjack or solitaire at any kiosk.")
        if invitation_of(self.host.latest):
            text = _("Play blackjack or solitaire at a kiosk, or on your phone.")
        yield fitted(text, invitation, (theme.LARGE, theme.BODY_BOLD))
        caption, *rows = rest.rows(4)
        if results := [result for result in self.view.results if result.podium]:
            yield Label(_("Latest tournament winners"), caption, theme.BODY, theme.TEXT_SOFT)
        for result, row in zip(results, rows, strict=False):
            text = f"{winners_text(result)} · {event_name(result)}"
            types = (theme.LARGE, theme.BODY_BOLD, theme.TINY)
            if emblem := sole_winners_emblem(result):
                yield from emblem_and_name(emblem, text, row, types)
            else:
                yield fitted(text, row, types)
