"""The news along the foot of the wall, worked out from what differs between one view and the next."""

from collections import deque
from itertools import count

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Motion, Panel, Scene
from cardhall_client.kiosk.ui.tournament.sliding import sliding_text
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import player_name
from cardhall_client.text.tournaments import newly, news_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView, TournamentView

TICKER_HEIGHT = 64

_KEPT = 4
_GAP = 56
_SLIDE_S = 0.6


class Ticker:
    def __init__(self, view: TournamentView) -> None:
        self._view, self._leader = view, _sole_leader(view)
        self._numbers = count()
        self._news: deque[tuple[int, str]] = deque(maxlen=_KEPT)

    def show(self, view: TournamentView) -> None:
        before, self._view, leader = self._view, view, _sole_leader(view)
        if view.id != before.id:
            self._news.clear()
            self._leader = leader
            return
        if view.deal != before.deal:
            self._news.clear()
        news = [
            *(_("{name} solves it!").format(name=name) for name in newly("won", before, view)),
            *news_of("eliminated", _("{name} is out"), before, view),
            *format_of(view).who_went_on(before, view),
        ]
        if leader and leader != self._leader and format_of(view).first_place_leads(view):
            self._leader = leader
            news.insert(0, _("{name} takes the lead").format(name=player_name(leader)))
        self._news.extendleft((next(self._numbers), text) for text in news)

    def scene(self, rect: Rect) -> Scene:
        return _strip(rect, tuple(self._news), format_of(self._view).how_it_is_won(self._view))


@remembered
def _strip(rect: Rect, news: tuple[tuple[int, str], ...], filler: str) -> Scene:
    """The newest comes first, and pushes the others along."""
    yield Panel(rect, theme.NIGHT, theme.faded(theme.ACCENT, 110))
    rest = rect.inset(24, 0)
    if not news:
        yield fitted(filler, rest, (theme.BODY, theme.SMALL), theme.TEXT_SOFT)
    for age, (number, text) in enumerate(news):
        if age and text_width(text, theme.LARGE) > rest.width:
            break
        type_ = largest_fitting(text, rest.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
        slide = Motion(("news", number), delay_s=0 if age else _SLIDE_S / 2, duration_s=_SLIDE_S)
        words = sliding_text(text, rest, type_, theme.TEXT_SOFT if age else theme.ACCENT, "left", slide)
        yield words
        rest = rest.cut_left(words.rect.width, _GAP)[1]


def _sole_leader(view: TournamentView) -> PlayerView | None:
    leaders = [each.player for each in view.standings if each.place == 1 and (each.score.home or each.stack)]
    return leaders[0] if len(leaders) == 1 else None
