"""The player's page. A section with nothing in it still shows, and says what would fill it."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.player import badges
from cardhall_client.kiosk.screens.player.chips_chart import chips_chart
from cardhall_client.kiosk.screens.player.hands import recent_hands
from cardhall_client.kiosk.screens.player.league_places import height_for, league_places
from cardhall_client.kiosk.screens.player.skills import solitaire, strategy
from cardhall_client.kiosk.screens.player.trophies import trophy_shelf
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.link.link import Answered
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import Action, ReviewGame, ShowProfile
from cardhall_shared.protocol.profile import Profile

_GAP = 20
_EMBLEM = 104


class PlayerScreen(Screen[object]):
    name = "player"

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._profile: Profile | None = None
        self._failed = self._badges_open = False
        host.send(ShowProfile())

    @property
    def title(self) -> str:
        if self._profile and self._profile.spelling:
            return _("My page: sign in as {spelling}").format(spelling=self._profile.spelling)
        return _("My page")

    def found(self, answer: Answered) -> None:
        if answer.profile:
            self._profile = answer.profile
        elif review := answer.review:
            back = partial(self.host.open, lambda _host, _view: self)
            self.host.open(lambda host, _view: host.routes.review(host, review, back))

    def refused(self, action: Action) -> None:
        self._failed |= isinstance(action, ShowProfile)

    def layout(self, area: Rect) -> Scene:
        if self._profile is None:
            yield Label(
                _("Your page could not be fetched.") if self._failed else _("Fetching your page…"), area
            )
            return
        whole = area
        area = whole.centred(min(area.width, 1900), min(area.height, 1832)).inset(theme.MARGIN, 24)
        if area.is_portrait:
            figures, hands = area.cut_top(area.height * 0.52, _GAP)
        else:
            hands, figures = area.cut_left(round(area.width * 0.43), _GAP)
        if places := self._profile.leagues:
            standing, hands = hands.cut_top(height_for(places), _GAP)
            yield from league_places(standing, places)
        row, hands = hands.cut_top(badges.ROW_HEIGHT, _GAP)
        if you := self.host.latest.you:
            mark, row = emblem_before(you.emblem, row, _EMBLEM)
            yield mark
        yield from _figures(figures, self._profile)
        yield from badges.badge_row(row, self._profile.badges, partial(self._open_badges, True))
        yield from recent_hands(hands, self._profile.recent_hands, self._review)
        if self._badges_open:
            yield from badges.badge_sheet(whole, self._profile.badges, partial(self._open_badges, False))

    def _open_badges(self, is_open: bool) -> None:
        self._badges_open = is_open

    def _review(self, game: int) -> None:
        self.host.send(ReviewGame(game))


@remembered
def _figures(rect: Rect, profile: Profile) -> Scene:
    shelf, rest = rect.cut_bottom(284, _GAP)
    skills, chart = rest.cut_bottom(310, _GAP)
    dial, records = skills.cut_left(round(skills.width * 0.38), _GAP)
    yield from chips_chart(chart, profile.chips)
    yield from strategy(dial, profile.matched, profile.decisions)
    yield from solitaire(records, profile.solitaire)
    yield from trophy_shelf(shelf, profile.medals, profile.trophies)
