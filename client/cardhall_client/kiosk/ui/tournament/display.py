"""Draws a tournament's broadcast in every phase, for the wall and for a kiosk that is watching."""

import math
from functools import partial
from itertools import chain

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.tournament.blackjack import stage_results
from cardhall_client.kiosk.ui.tournament.broadcast import frame
from cardhall_client.kiosk.ui.tournament.broadcast.boards import Boards
from cardhall_client.kiosk.ui.tournament.broadcast.ceremony import ceremony
from cardhall_client.kiosk.ui.tournament.broadcast.dealing import Dealing
from cardhall_client.kiosk.ui.tournament.broadcast.felts import final, heats
from cardhall_client.kiosk.ui.tournament.broadcast.race import Follow, race
from cardhall_client.kiosk.ui.tournament.clock import HURRY_S, ClockReading
from cardhall_client.kiosk.ui.tournament.line_up import line_up
from cardhall_client.kiosk.ui.tournament.standings import score_table
from cardhall_client.kiosk.ui.widgets.countdown import URGENT_S
from cardhall_client.kiosk.ui.widgets.joining import invitation_of
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.text.broadcast import Broadcast, Picture
from cardhall_client.text.broadcast.featured import featured_of
from cardhall_client.text.formats import event_name
from cardhall_client.text.reactions import known_reactions
from cardhall_client.text.tournament_heading import heading_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import (
    EntrantOwn,
    SpectatorOwn,
    StandingView,
    TableView,
    TournamentView,
    WatchedBoard,
)
from cardhall_shared.protocol.web import Invitation

_COUNT_SIZE = 420
# A bar takes longer than this to slide, so a wall gains nothing by aiming it afresh more often.
RACE_EVERY_S = 0.2


class TournamentDisplay:
    """A final comes as a `TableView`. With `follow`, the viewer may pick a player."""

    def __init__(self, update: Update, now_s: float, follow: Follow | None = None):
        self.mine: StandingView | None = None
        self._follow, self._broadcast, self._boards = follow, Broadcast(), Boards()
        self._dealing: dict[int, Dealing] = {}
        self._following: WatchedBoard | None = None
        self._invitation: Invitation | None = None
        self._phase: object = None
        self._clock = ClockReading(0, 0, False)
        self._phase_began_s = self._shown_at_s = now_s
        self._picture = Picture()
        self._pictured_at_s = -math.inf
        self._stands_for_s = 0.0
        self.show(update, now_s)

    def show(self, update: Update, now_s: float) -> None:
        view, own = update.view, update.own
        assert isinstance(view, TournamentView | TableView)
        paused = isinstance(view, TournamentView) and view.paused
        is_racing = isinstance(view, TournamentView) and view.phase == "racing" and not view.blackjack
        self._stands_for_s = RACE_EVERY_S if is_racing and update.role == "wall" and not paused else 0
        if not self._stands_for_s or (view.id, view.phase) != self._phase:
            self._pictured_at_s = -math.inf
        if (view.id, view.phase) != self._phase:
            self._phase, self._phase_began_s = (view.id, view.phase), now_s
        if update.clock:
            self._clock = ClockReading(update.clock.left_ms / 1000, update.clock.total_ms / 1000, paused)
        else:
            self._clock = self._reading(now_s)._replace(paused=paused)
        self._view, self._shown_at_s = view, now_s
        self.mine = own.standing if isinstance(own, EntrantOwn) else None
        self._following = own.following if isinstance(own, EntrantOwn | SpectatorOwn) else None
        self._invitation = invitation_of(update) if update.role == "wall" else None
        self._reactions = tuple(known_reactions(update))
        self._broadcast.show(update, now_s)

    @property
    def gathers_news(self) -> bool:
        return self._stands_for_s > 0

    def moment(self, now_s: float) -> object:
        """See `Screen.moment`. Confetti follows the clock closely."""
        if self._view.phase == "finished":
            return now_s
        return self._reading(now_s).moment, self._pictured(now_s), self._reactions, self._invitation

    def scene(self, area: Rect, now_s: float, logo: VenueLogo | None = None) -> Scene:
        picture = self._pictured(now_s)
        said = picture.moment if picture.moment and picture.moment.kind != "winner" else None
        # The line-up shows the way in large.
        invitation = None if self._view.phase == "waiting" else self._invitation
        foot: Scene = ()
        if said or invitation or logo:
            strip, area = area.cut_bottom(frame.foot_height(area, invitation), 8)
            foot = frame.foot(strip, logo, said, invitation)
        return [*foot, *self._above_the_foot(area, picture, now_s), *frame.reactions(area, self._reactions)]

    def _above_the_foot(self, area: Rect, picture: Picture, now_s: float) -> Scene:
        view = self._view
        if isinstance(view, TableView):
            return final(area, picture.felts[0], view.tournament.name if view.tournament else "")
        if view.phase == "waiting":
            entered = line_up(area, view, self.mine, self._reading(now_s), self._invitation)
            return chain(entered, _count_in(area, picture))
        if view.phase == "finished":
            return ceremony(area, view, self.mine, self._boards, now_s - self._phase_began_s)
        if view.phase == "cancelled":
            return _called_off(area, view)
        top, stage = area.cut_top(frame.HEADING_HEIGHT, 8)
        return chain(_heading(top, view, self._reading(now_s)), self._stage(stage, view, picture))

    def _stage(self, area: Rect, view: TournamentView, picture: Picture) -> Scene:
        if picture.felts:
            return heats(area, picture.felts, picture.heats, self._follow)
        if view.blackjack:
            return chain(stage_results.stacks(area, view, self.mine, self._follow), _count_in(area, picture))
        if view.phase == "break" and self.mine:
            return self._scores(area, view)
        following = self._following.player.id if self._following else None
        return race(area, view, picture, self._boards, self.mine, self._follow, following)

    def _scores(self, area: Rect, view: TournamentView) -> Scene:
        """An entrant wants the figures that placed them."""
        if self._boards:
            divide = (
                partial(area.cut_top, area.height // 2)
                if area.is_portrait
                else partial(area.cut_left, area.width // 2)
            )
            area, board = divide(theme.MARGIN)
            yield from self._boards.scene(board)
        # A short table sits in the middle of its room.
        table = area.centred(min(area.width, 1100), min(area.height, 76 + 112 * view.entrants))
        yield from score_table(table, view, self.mine)

    def _pictured(self, now_s: float) -> Picture:
        """The broadcast's picture, with the viewer's own choice of board, and only the cards dealt so far."""
        if 0 <= now_s - self._pictured_at_s <= self._stands_for_s:
            return self._picture
        view, picture = self._view, self._broadcast.picture(now_s)
        if self._following and view.phase == "racing":
            picture = replace(picture, boards=(featured_of(self._following),))
        self._dealing = {felt.id: self._dealing.get(felt.id) or Dealing(felt) for felt in picture.felts}
        if picture.felts:
            shown = tuple(self._dealing[felt.id].shown(felt, now_s) for felt in picture.felts)
            is_ahead = any(each.is_under_way(now_s) for each in self._dealing.values())
            picture = replace(
                picture, felts=shown, moment=self._picture.moment if is_ahead else picture.moment
            )
        self._boards.show((view.id, isinstance(view, TournamentView) and view.deal), picture.boards)
        self._picture, self._pictured_at_s = picture, now_s
        return picture

    def _reading(self, now_s: float) -> ClockReading:
        left_s, total_s, paused = self._clock
        return ClockReading(max(left_s - (0 if paused else now_s - self._shown_at_s), 0), total_s, paused)


def _heading(rect: Rect, view: TournamentView, clock: ClockReading) -> Scene:
    title, note, caption = heading_of(view)
    if caption or clock.paused:
        caption, time = "" if clock.paused else caption, clock.face[0]
        dial, rect = rect.cut_right(frame.clock_width(caption, time), theme.GAP)
        yield from frame.clock(
            dial, caption, time, clock.colour(HURRY_S if view.phase == "racing" else URGENT_S)
        )
    # In blackjack the commentary has the note.
    yield from frame.heading(rect, title, event_name(view), "" if view.blackjack else note)


def _called_off(area: Rect, view: TournamentView) -> Scene:
    name, notice = area.centred(area.width, 280).cut_top(80)
    yield Label(event_name(view), name, theme.LARGE, theme.TEXT_SOFT)
    yield Label(_("This tournament was called off."), notice, theme.TITLE)


def _count_in(area: Rect, picture: Picture) -> Scene:
    return (
        frame.big_count(area.centred(_COUNT_SIZE, _COUNT_SIZE), picture.count, False) if picture.count else ()
    )
