"""Says one true thing at a time: the news if there is any, and otherwise how things stand.

News waits its turn, and is dropped when it has grown stale or its stage has ended. A lead is spoken of
only while it is held.
"""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardhall_client.text.broadcast import situation
from cardhall_client.text.broadcast.chances import is_last_hand
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import player_name
from cardhall_client.text.tournaments import newly, winner_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView, TableView, TournamentView

Shown = TournamentView | TableView
Kind = Literal["steady", "start", "lead", "finish", "cut", "through", "last_seconds", "last_hand", "winner"]

_NEWS_S = 3.5
_STALE_S = 7
# In a scramble the lead changes hands faster than anyone could read of it.
_HELD_S = 1


class Moment(Struct, frozen=True):
    kind: Kind  # all but "steady" deserve a flourish
    text: str


class _News(NamedTuple):
    moment: Moment
    until_s: float


class Commentator:
    def __init__(self) -> None:
        self._view: Shown | None = None
        self._news: list[_News] = []
        self._leader: PlayerView | None = None  # the last to lead alone
        self._led_from_s = -math.inf

    def show(self, view: Shown | None, now_s: float) -> None:
        before, self._view = self._view, view
        if view is None:
            return
        leader = situation.sole_leader(view)
        if before is None or _stage(before) != _stage(view):
            self._news, self._leader, self._led_from_s = [], leader, -math.inf
        elif leader and leader != self._leader:
            self._leader, self._led_from_s = leader, now_s
        self._news = [each for each in self._news if each.until_s > now_s]
        for moment in _news(before, view) if before and _event(before) == _event(view) else ():
            from_s = self._news[-1].until_s if self._news else now_s
            if from_s - now_s <= _STALE_S:
                self._news.append(_News(moment, from_s + _NEWS_S))

    def moment(self, now_s: float, *, is_closing: bool = False) -> Moment | None:
        view = self._view
        if view is None or (isinstance(view, TournamentView) and view.phase in ("waiting", "cancelled")):
            return None
        if isinstance(view, TournamentView) and view.phase == "finished":
            return Moment("winner", winner_text(view, None))
        standing = situation.of_table(view) if isinstance(view, TableView) else situation.of_tournament(view)
        if _is_paused(view):
            return Moment("steady", standing)
        if news := next((each.moment for each in self._news if now_s < each.until_s), None):
            return news
        is_new = _HELD_S <= now_s - self._led_from_s < _HELD_S + _NEWS_S
        if is_new and self._leader and self._leader == situation.sole_leader(view):
            return Moment("lead", _("{name} takes the lead").format(name=player_name(self._leader)))
        if is_closing:
            return Moment("last_seconds", _("The last ten seconds!"))
        return _cut(view) or Moment("steady", standing)


def _event(view: Shown) -> int:
    """A final is shown as its table."""
    return view.tournament.tournament if isinstance(view, TableView) and view.tournament else view.id


def _stage(view: Shown) -> object:
    if isinstance(view, TableView):
        return view.id, view.tournament and view.tournament.through
    return view.id, view.deal, view.phase


def _is_paused(view: Shown) -> bool:
    return bool(view.tournament and view.tournament.paused) if isinstance(view, TableView) else view.paused


def _news(before: Shown, view: Shown) -> Iterator[Moment]:
    if isinstance(view, TableView):
        yield from _news_of_table(before, view)
    elif isinstance(before, TournamentView) and view.phase == "racing":
        format_ = format_of(view)
        if before.phase != "racing":
            yield _start(format_.stage(view))
        elif view.blackjack:
            yield from (Moment("through", text) for text in format_.who_went_on(before, view))
        else:
            solved = _("{name} solves it!")
            yield from (Moment("finish", solved.format(name=name)) for name in newly("won", before, view))


def _news_of_table(before: Shown, view: TableView) -> Iterator[Moment]:
    if (contest := view.tournament) is None:
        return
    was = before.tournament if isinstance(before, TableView) else None
    if was is None and isinstance(before, TournamentView) and before.phase != "racing":
        yield _start(_("The final"))
    elif was and was.round != contest.round and is_last_hand(view):
        is_tie = contest.round > contest.rounds
        yield Moment("last_hand", _("A tie: one more hand!") if is_tie else _("The last hand!"))


def _start(stage: str) -> Moment:
    return Moment("start", _("{stage}: go!").format(stage=stage))


def _cut(view: Shown) -> Moment | None:
    """It is the news for the whole of a break."""
    if isinstance(view, TableView) or view.blackjack or view.phase != "break":
        return None
    playing = replace(view, phase="racing")
    return next((Moment("cut", text) for text in format_of(view).who_went_on(playing, view)), None)
