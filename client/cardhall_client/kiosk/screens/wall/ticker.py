"""The news along the foot of the wall, worked out from what differs between one view and the next."""

from collections import deque
from collections.abc import Iterator
from itertools import count

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Motion, Panel, Scene
from cardhall_client.kiosk.ui.tournament.sliding import sliding_text
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.text import tournaments as wording
from cardhall_client.text.blackjack_tournaments import limits_text, rounds_text
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import PlayerView, RacerState, TournamentView
from cardhall_shared.tournament.standings import FINALISTS

TICKER_HEIGHT = 64

_KEPT = 4
_MOST_NAMED = 3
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
        news = [*_wins(before, view), *_eliminations(before, view), *_going_on(before, view)]
        # In blackjack those who are through come first, whatever the stacks of those still playing.
        is_lead = not view.blackjack or all(each.state != "waiting" for each in view.standings)
        if leader and leader != self._leader and is_lead:
            self._leader = leader
            news.insert(0, _("{name} takes the lead").format(name=player_name(leader)))
        self._news.extendleft((next(self._numbers), text) for text in news)

    def scene(self, rect: Rect) -> Scene:
        return _strip(rect, tuple(self._news), _how_it_is_won(self._view))


@remembered
def _strip(rect: Rect, news: tuple[tuple[int, str], ...], filler: str) -> Scene:
    """The newest comes first, and pushes the others along."""
    yield Panel(rect, theme.NIGHT, theme.faded(theme.ACCENT, 110))
    rest = rect.inset(24, 0)
    if not news:
        type_ = largest_fitting(filler, rest.width, theme.BODY, theme.SMALL)
        yield Label(filler, rest, type_, theme.TEXT_SOFT)
    for age, (number, text) in enumerate(news):
        if age and text_width(text, theme.LARGE) > rest.width:
            break
        type_ = largest_fitting(text, rest.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
        slide = Motion(("news", number), delay_s=0 if age else _SLIDE_S / 2, duration_s=_SLIDE_S)
        words = sliding_text(text, rest, type_, theme.TEXT_SOFT if age else theme.ACCENT, "left", slide)
        yield words
        rest = rest.cut_left(words.rect.width, _GAP)[1]


def _how_it_is_won(view: TournamentView) -> str:
    if view.blackjack:
        return f"{rounds_text(view.blackjack)} · {limits_text(view.blackjack)}"
    if wording.is_final(view):
        return _("The same cards for both. Most cards home wins, then least time.")
    if view.format == "open":
        return _("Most deals won leads, then most cards home, then least time.")
    return wording.ranking_text(view.format)


def _sole_leader(view: TournamentView) -> PlayerView | None:
    leaders = [each.player for each in view.standings if each.place == 1 and (each.score.home or each.stack)]
    return leaders[0] if len(leaders) == 1 else None


def _newly(state: RacerState, before: TournamentView, view: TournamentView) -> list[str]:
    """Someone who has only now climbed into the list may have been so for long, unless they have won."""
    if not (now := [each.player for each in view.standings if each.state == state]):
        return []
    was = {each.player.id: each.state for each in before.standings}
    unlisted = "playing" if state == "won" else state
    return [player_name(player) for player in now if was.get(player.id, unlisted) != state]


def _wins(before: TournamentView, view: TournamentView) -> Iterator[str]:
    for name in _newly("won", before, view):
        yield _("{name} solves it!").format(name=name)


def _eliminations(before: TournamentView, view: TournamentView) -> Iterator[str]:
    if len(names := _newly("eliminated", before, view)) <= _MOST_NAMED:
        yield from (_("{name} is out").format(name=name) for name in reversed(names))


def _going_on(before: TournamentView, view: TournamentView) -> Iterator[str]:
    if view.blackjack:
        if view.phase != "waiting" and len(names := _newly("waiting", before, view)) <= _MOST_NAMED:
            yield from (_("{name} is through").format(name=name) for name in reversed(names))
        return
    if view.phase != "break" or before.phase == "break" or not view.going_on:
        return
    if view.going_on == FINALISTS:
        first, second = (player_name(each.player) for each in view.standings[:FINALISTS])
        yield _("{first} and {second} reach the final").format(first=first, second=second)
    else:
        text = ngettext("{count} player is through", "{count} players are through", view.going_on)
        yield text.format(count=view.going_on)
