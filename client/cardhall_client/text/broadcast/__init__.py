"""A game as a sports broadcast: what a wall shows and says, for the Arcade wall and the browser's alike.

Give a `Broadcast` each update, and draw its `picture`. Nothing here knows a screen's size.
"""

import math

from msgspec import Struct

from cardhall_client.text.broadcast.commentary import Commentator, Moment
from cardhall_client.text.broadcast.featured import Camera, Featured, Rerun
from cardhall_client.text.broadcast.felt import Felt, felt_of
from cardhall_client.text.broadcast.heats import HeatTile, heat_tiles
from cardhall_client.text.broadcast.track import Overtakes, Track, track_of
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import TableView, TournamentView

# The last seconds of a deal, and of the wait for one, are counted down in large.
_COUNTED_S = {"racing": 10, "waiting": 3, "break": 3}
_WINNER_ALONE_S = 10


class Picture(Struct, frozen=True):
    """Each part is empty when the game, or its phase, has none."""

    moment: Moment | None = None  # the one thing being said
    count: int | None = None  # seconds left
    track: Track | None = None  # solitaire, in play and in a break
    boards: tuple[Featured, ...] = ()  # one or two in play; else the replay, which at the end is the winner's
    felts: tuple[Felt, ...] = ()  # a table, the final, or two of the heats
    heats: tuple[HeatTile, ...] = ()  # how far each table has got


class Broadcast:
    def __init__(self) -> None:
        self._view: TournamentView | TableView | None = None
        self._commentator, self._camera, self._overtakes = Commentator(), Camera(), Overtakes()
        self._left_s: float | None = None
        self._shown_at_s = 0.0
        self._rerun: Rerun | None = None
        self._rerun_of: object = None
        self._track: tuple[set[int], Track] | None = None  # of this view, while those are overtaking

    def show(self, update: Update, now_s: float) -> None:
        view = update.view
        is_paused = isinstance(view, TournamentView) and view.paused
        held_s = self._left_now_s(now_s) if is_paused else None
        self._view = view if isinstance(view, TournamentView | TableView) else None
        self._left_s, self._shown_at_s = update.clock.left_ms / 1000 if update.clock else held_s, now_s
        self._track = None
        self._commentator.show(self._view, now_s)
        if isinstance(view, TournamentView):
            self._camera.show(view, now_s)
            self._overtakes.show(view, now_s)
            self._cue_replay(view, update.clock.total_ms if update.clock else None)

    def picture(self, now_s: float) -> Picture:
        view, left_s = self._view, self._left_now_s(now_s)
        if view is None:
            return Picture()
        if isinstance(view, TableView):
            return Picture(self._commentator.moment(now_s), felts=(felt_of(view),))
        count = _count(view, left_s)
        moment = self._commentator.moment(now_s, is_closing=count is not None and view.phase == "racing")
        if view.blackjack:
            return Picture(moment, count, felts=tuple(map(felt_of, view.tables)), heats=heat_tiles(view))
        track = self._track_at(view, now_s) if view.phase in ("racing", "break") else None
        return Picture(moment, count, track, self._boards(view, left_s))

    def _track_at(self, view: TournamentView, now_s: float) -> Track:
        overtaking = self._overtakes.recent(now_s)
        if self._track is None or self._track[0] != overtaking:
            self._track = overtaking, track_of(view, overtaking)
        return self._track[1]

    def _left_now_s(self, now_s: float) -> float | None:
        if self._left_s is None or (isinstance(self._view, TournamentView) and self._view.paused):
            return self._left_s
        return max(self._left_s - (now_s - self._shown_at_s), 0)

    def _cue_replay(self, view: TournamentView, total_ms: int | None) -> None:
        """If the operator adds time, it starts again at a pace to suit."""
        if total_ms is None or self._rerun_of == (rerun_of := (view.replay, view.phase, total_ms)):
            return
        left_s = self._left_s or 0
        wait_s = min(_WINNER_ALONE_S, left_s / 2) if view.phase == "finished" else 0
        self._rerun, self._rerun_of = Rerun(view.replay, left_s - wait_s) if view.replay else None, rerun_of

    def _boards(self, view: TournamentView, left_s: float | None) -> tuple[Featured, ...]:
        if view.phase == "racing":
            return self._camera.featured(view)
        if not (view.replay and self._rerun) or left_s is None:
            return ()
        is_on = view.phase == "break" or self._rerun.is_on(left_s)
        return (self._rerun.featured(left_s),) if is_on else ()


def _count(view: TournamentView, left_s: float | None) -> int | None:
    """Heats, turns and an open event's attempts have no clock in common."""
    is_apart = view.blackjack or not view.deal or (view.turns and view.deal < view.deals)
    if left_s is None or view.paused or (view.phase == "racing" and is_apart):
        return None
    return math.ceil(left_s) if 0 < left_s <= _COUNTED_S.get(view.phase, 0) else None
