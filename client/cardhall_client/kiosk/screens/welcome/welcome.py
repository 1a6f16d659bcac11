"""The front page, which gives way to the attract loop when a cabinet is left alone.

Each slide is still once its cards have landed, so the loop costs little. Nothing burns in, because no slide
sits where the last one did.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.welcome import slides
from cardhall_client.kiosk.screens.welcome.front import STRIP_HEIGHT, STRIP_WIDTH, WaysIn, front_page, strip
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Rect, wander
from cardhall_client.kiosk.ui.leaderboard import leaders_slide
from cardhall_client.kiosk.ui.league import league_slide
from cardhall_client.kiosk.ui.scene import Art, Layer, Scene, Target
from cardhall_client.kiosk.ui.screen import Host, Opener, Screen
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.kiosk.ui.widgets.joining import invitation_of, joining, make_room
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import GoToLobby, PlayAsGuest, WatchWall
from cardhall_shared.protocol.views import LobbyView, View

# No sooner, or the language would change under someone who is still filling in a form.
ATTRACT_AFTER_S = ABANDONED_S
SLIDE_S = 9
LIVE_S = 30
ASK_AGAIN_S = 2


class WelcomeScreen(Screen[View]):
    name = "welcome"

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self._lobby = LobbyView((), (), (), house_bots=False)
        self._lobby_at_s = host.now_s
        self._slide: slides.Slide | None = None
        self._slides_shown = self._laps = 0
        self._slide_ends_s = self._asked_at_s = -math.inf
        self._live: Screen[Any] | None = None
        self._ways_in = WaysIn(
            self._play,
            partial(self._open, host.routes.sign_in),
            partial(self._open, host.routes.create_account),
            self._choose_language,
            partial(self._open, host.routes.staff_pin),
        )
        self._note_lobby(view)

    def show(self, view: View, events: Sequence[Event]) -> None:
        super().show(view, events)
        self._note_lobby(view)
        if self._slide != "live" or not self.host.latest.on_wall:
            self._live = None
            return
        kind = self.host.routes.screen_for(self.host.latest)
        if self._live is None or type(self._live) is not kind:
            self._live = kind(self.host, view)
        self._live.show(view, events)

    def update(self) -> None:
        host = self.host
        if host.quit or host.untouched_s < ATTRACT_AFTER_S:
            if self._slide:
                self._wake()
        elif self._slide is None or host.now_s >= self._slide_ends_s or self._has_lapsed(self._slide):
            self._next_slide()
        in_place = host.latest.on_wall if self._slide == "live" else self._in_lobby
        if not in_place and not host.pending and host.now_s - self._asked_at_s >= ASK_AGAIN_S:
            self._asked_at_s = host.now_s
            host.send(WatchWall() if self._slide == "live" else GoToLobby())
        if self._live:
            self._live.update()

    def backdrop(self, area: Rect) -> Art:
        return (
            self._live.backdrop(_divide(self._beside_the_code(area))[1])
            if self._live
            else super().backdrop(area)
        )

    def layout(self, area: Rect) -> Scene:
        rest = self._beside_the_code(area)
        if invitation := invitation_of(self.host.latest):
            yield from joining(make_room(area, self._slides_shown)[0], invitation)
        if self._slide is None:
            yield from front_page(area, rest, self.host, self._lobby, self._ways_in)
            return
        foot, stage = _divide(rest if self._live else self._wandering(rest))
        yield from self._live.layout(stage) if self._live else self._slide_scene(stage)
        yield Layer()
        # As a target, the tap that wakes the kiosk cannot be doubled onto the front page.
        yield Target("wake", area._replace(height=foot.y - area.y), self._wake)
        yield from strip(foot.centred(STRIP_WIDTH, STRIP_HEIGHT), self.host.language, self._ways_in)

    def command(self, command: Command) -> bool:
        if self._slide is None:
            return False
        self._wake()
        return True

    @property
    def _in_lobby(self) -> bool:
        return isinstance(self.view, LobbyView) and not self.host.latest.on_wall

    def _beside_the_code(self, area: Rect) -> Rect:
        return make_room(area, 0)[1] if invitation_of(self.host.latest) else area

    def _note_lobby(self, view: View) -> None:
        if isinstance(view, LobbyView):
            self._lobby, self._lobby_at_s = view, self.host.now_s

    def _has_lapsed(self, slide: slides.Slide) -> bool:
        return not slides.has_content(slide, self._lobby)

    def _next_slide(self) -> None:
        if self._slide is None:
            self.host.choose_language(None)
        self._slide, self._live, self.name = slides.slide_after(self._slide, self._lobby), None, "attract"
        self._slide_ends_s = self.host.now_s + (LIVE_S if self._slide == "live" else SLIDE_S)
        self._slides_shown += 1
        self._laps += self._slide == "venue"

    def _wandering(self, area: Rect) -> Rect:
        across, down = wander(self._slides_shown)
        reach_x, reach_y = (area.width - STRIP_WIDTH) / 5, area.height / 18
        middle = area.inset(reach_x + theme.MARGIN, reach_y)
        return middle.moved(round(across * reach_x), round(down * reach_y))

    def _slide_scene(self, rect: Rect) -> Scene:
        if self._slide == "next_tournament" and (tournament := slides.next_tournament(self._lobby)):
            return slides.tournament_slide(rect, tournament, self.host.now_s - self._lobby_at_s)
        if self._slide == "coming_up" and self._lobby.programme:
            return slides.coming_up_slide(rect, self._lobby.programme)
        if self._slide == "league" and self._lobby.leagues:
            return league_slide(rect, self._lobby.leagues, self._laps)
        if self._slide == "leaders" and self._lobby.leaderboards:
            return leaders_slide(rect, self._lobby, self._laps)
        if self._slide == "game":
            return slides.game_slide(rect, self._laps)
        return (
            slides.venue_slide(rect, self.host.venue_name, self._laps, self.host.logo)
            if self._slide == "venue"
            else ()
        )

    def _wake(self) -> None:
        # At once, so that whoever signs in next finds the lobby and not the wall.
        if self._slide == "live" or not self._in_lobby:
            self.host.send(GoToLobby())
        self._slide, self._live, self.name = None, None, "welcome"

    def _play(self) -> None:
        self._wake()
        self.host.send(PlayAsGuest())

    def _open(self, form: Opener) -> None:
        self._wake()
        self.host.open(form)

    def _choose_language(self, language: str) -> None:
        self._wake()
        self.host.choose_language(language)


def _divide(area: Rect) -> tuple[Rect, Rect]:
    return area.cut_bottom(STRIP_HEIGHT + 2 * theme.GAP)
