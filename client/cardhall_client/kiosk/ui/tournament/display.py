"""Draws a tournament in every phase, for the wall and for a kiosk that is watching."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.solitaire.celebration import confetti
from cardhall_client.kiosk.ui.tournament.blackjack import how_it_works, stage_results
from cardhall_client.kiosk.ui.tournament.blackjack.heats import heats
from cardhall_client.kiosk.ui.tournament.clock import (
    CLOCK_HEADING_HEIGHT,
    COUNTDOWN_HEIGHT,
    ClockReading,
    clock_heading,
    countdown,
)
from cardhall_client.kiosk.ui.tournament.entrants import entrant_list
from cardhall_client.kiosk.ui.tournament.live_deal import Follow, LiveDeal
from cardhall_client.kiosk.ui.tournament.podium import named_on_podium, podium
from cardhall_client.kiosk.ui.tournament.progress_chart import chart
from cardhall_client.kiosk.ui.tournament.replay import ReplayPlayer
from cardhall_client.kiosk.ui.tournament.standings import score_table
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.text import tournaments as wording
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.formats.blackjack import limits_text
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, SpectatorOwn, TournamentView
from cardhall_shared.solitaire.rules import PRESETS

# On the podium the results have the screen first, and the replay has the rest of the time.
RESULTS_S = 12

_HEADLINE_HEIGHT = 140


class TournamentDisplay:
    def __init__(self, view: TournamentView, update: Update, now_s: float, follow: Follow | None = None):
        self._live_deal, self._follow = LiveDeal(view, follow), follow
        self._view, self._phase_began_s = view, now_s
        self._clock, self._shown_at_s = ClockReading(0, 0, view.paused), now_s
        self._replay: ReplayPlayer | None = None
        self._replay_of: object = None
        self.show(view, update, now_s)

    def show(self, view: TournamentView, update: Update, now_s: float) -> None:
        if (view.id, view.phase) != (self._view.id, self._view.phase):
            self._phase_began_s = now_s
        if update.clock:
            clock = ClockReading(update.clock.left_ms / 1000, update.clock.total_ms / 1000, view.paused)
        else:
            clock = self._reading(now_s)._replace(paused=view.paused)
        self._view, self._clock, self._shown_at_s = view, clock, now_s
        own = update.own
        self.mine = own.standing if isinstance(own, EntrantOwn) else None
        self._live_deal.show(
            view, own.following if isinstance(own, EntrantOwn | SpectatorOwn) else None, now_s
        )
        # If the operator adds time, the replay starts again at a pace to suit.
        if self._replay_of != (replay_of := (view.replay, view.phase, clock.total_s)):
            wait_s = min(RESULTS_S, clock.left_s / 2) if view.phase == "finished" else 0
            self._replay = ReplayPlayer(view.replay, clock.left_s - wait_s) if view.replay else None
            self._replay_of = replay_of

    def moment(self, now_s: float) -> object:
        """See `Screen.moment`. Replays and confetti follow the clock closely; a race shows only seconds."""
        return self._reading(now_s).moment if self._view.phase in ("waiting", "racing") else now_s

    def scene(self, area: Rect, now_s: float) -> Scene:
        view, clock = self._view, self._reading(now_s)
        match view.phase:
            case "waiting":
                return self._waiting(area, clock)
            case "racing" if view.blackjack:
                return heats(area, view, self.mine, self._follow)
            case "racing":
                return self._live_deal.scene(area, self.mine, clock)
            case "break" if view.blackjack:
                return stage_results.between_stages(area, view, self.mine, clock)
            case "break":
                return self._between_deals(area, clock)
            case "finished":
                shower = confetti(area.cut_top(_HEADLINE_HEIGHT)[1], now_s - self._phase_began_s)
                return [*shower, *self._finished(area, clock)]
            case "cancelled":
                name, notice = area.centred(area.width, 280).cut_top(80)
                return [
                    Label(self._name, name, theme.LARGE, theme.TEXT_SOFT),
                    Label(_("This tournament was called off."), notice, theme.TITLE),
                ]

    @property
    def _name(self) -> str:
        return event_name(self._view)

    def _reading(self, now_s: float) -> ClockReading:
        left_s, total_s, paused = self._clock
        return ClockReading(max(left_s - (0 if paused else now_s - self._shown_at_s), 0), total_s, paused)

    def _waiting(self, area: Rect, clock: ClockReading) -> Scene:
        view = self._view
        height = 830 if view.blackjack else 720
        notice, entrants = _split(area, 0.46, height + 40)
        title, rest = notice.centred(notice.width, height).cut_top(190)
        longest_word = max(self._name.split(" "), key=len)
        type_ = largest_fitting(longest_word, title.width, theme.TITLE, theme.HEADING, theme.BODY_BOLD)
        yield Label(self._name, title, type_)
        terms, rest = rest.cut_top(56)
        text = format_of(view).terms(view)
        yield fitted(text, terms, (theme.LARGE, theme.BODY_BOLD))
        limits, rest = rest.cut_top(68 if view.blackjack else 24)
        dial, rest = rest.cut_top(COUNTDOWN_HEIGHT, 32)
        yield from countdown(dial, _("Starts in"), clock)
        rest = rest.centred(min(rest.width, 720), rest.height)
        if view.blackjack:
            yield Label(limits_text(view.blackjack), limits.cut_top(40)[0], theme.BODY, theme.TEXT_SOFT)
            yield from how_it_works.steps(rest)
        else:
            ranking, rules = rest.cut_top(112)
            yield Label(format_of(view).explanation(), ranking, theme.BODY)
            yield Label(rules_line(PRESETS[view.preset]), rules, theme.SMALL, theme.TEXT_SOFT)
        yield from entrant_list(entrants, view, self.mine)

    def _between_deals(self, area: Rect, clock: ClockReading) -> Scene:
        view = self._view
        top, table = area.cut_top(CLOCK_HEADING_HEIGHT, theme.GAP)
        title, note = wording.after_deal_text(view), self._name
        if view.going_on:
            note = f"{note} · {wording.going_on_text(view.going_on)}"
        yield from clock_heading(top, title, note, wording.next_deal_text(view), clock)
        if self._replay:
            table, board = _split(table, 0.52, 720)
            yield from self._replay.scene(board, clock.left_s)
        # A short table sits in the middle of its room.
        table = table.centred(min(table.width, 1100), min(table.height, 76 + 112 * view.entrants))
        yield from score_table(table, view, self.mine)

    def _finished(self, area: Rect, clock: ClockReading) -> Scene:
        view, viewer = self._view, self.mine.player.id if self.mine else None
        heading, rest = area.cut_top(_HEADLINE_HEIGHT, theme.GAP)
        terms, title = heading.cut_bottom(44)
        headline = wording.winner_text(view, viewer)
        yield fitted(headline, title, (theme.TITLE, theme.HEADING), theme.ACCENT)
        text = f"{self._name} · {format_of(view).terms(view)}"
        yield fitted(text, terms, (theme.BODY, theme.SMALL), theme.TEXT_SOFT)
        steps, side = _split(rest, 0.5, 680)
        if self._replay and self._replay.is_on(clock.left_s):
            beside = list(self._replay.scene(side, clock.left_s))
        else:
            beside = list(self._results(side))
        yield from podium(steps if beside else rest, view, viewer)
        yield from beside

    def _results(self, rect: Rect) -> Scene:
        view = self._view
        named = named_on_podium(view)
        has_others = view.entrants > named
        if any(each.points for each in view.progress):
            if has_others:
                plot, rect = rect.cut_top(round(rect.height * 0.56), 8)
            else:
                plot = rect.centred(rect.width, min(rect.height, 700))
            yield from chart(plot, view.progress)
        if has_others and view.blackjack:
            yield from stage_results.below_podium(rect, view, self.mine, after=named)
        elif has_others:
            yield from score_table(rect, view, self.mine, after=named)


def _split(area: Rect, share_across: float, height_upright: float) -> tuple[Rect, Rect]:
    """Side by side, or one above the other on an upright screen."""
    if area.is_portrait:
        return area.cut_top(min(height_upright, area.height * 0.62), theme.MARGIN)
    return area.cut_left(round(area.width * share_across), theme.MARGIN)
