"""A tournament as its audience sees it, in every phase. The wall and a kiosk both draw this."""

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Label, Panel, Scene
from cardhall_client.kiosk.screens.solitaire.celebration import confetti
from cardhall_client.kiosk.screens.solitaire.presets import rules_line
from cardhall_client.kiosk.screens.tournament import wording
from cardhall_client.kiosk.screens.tournament.gallery import Gallery
from cardhall_client.kiosk.screens.tournament.podium import podium
from cardhall_client.kiosk.screens.tournament.race import HURRY_S
from cardhall_client.kiosk.screens.tournament.standings import listed, live_standings, score_table, tag_for
from cardhall_client.kiosk.typesetting import largest_fitting
from cardhall_client.kiosk.widgets.countdown import bar
from cardhall_client.kiosk.widgets.dialogs import pill
from cardhall_client.kiosk.words import _, ngettext
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, StandingView, TournamentView
from cardhall_shared.solitaire.rules import PRESETS

_CLOCK_HEIGHT = 220
_HEADLINE_HEIGHT = 140
_ENTRANT_HEIGHT = 72
_ENTRANT_WIDTH = 380


class Broadcast:
    def __init__(self, view: TournamentView, update: Update, now_s: float) -> None:
        self._gallery = Gallery()
        self._view, self._phase_began_s = view, now_s
        self.show(view, update, now_s)

    def show(self, view: TournamentView, update: Update, now_s: float) -> None:
        if (view.id, view.phase) != (self._view.id, self._view.phase):
            self._phase_began_s = now_s
        self._view, self._clock, self._shown_at_s = view, update.clock, now_s
        self.mine = update.own.standing if isinstance(update.own, EntrantOwn) else None
        self._gallery.show(view)

    def scene(self, area: Rect, now_s: float) -> Scene:
        match self._view.phase:
            case "waiting":
                yield from self._waiting(area, now_s)
            case "racing":
                yield from self._racing(area, now_s)
            case "break":
                yield from self._between_deals(area, now_s)
            case "finished":
                yield from confetti(area.cut_top(_HEADLINE_HEIGHT)[1], now_s - self._phase_began_s)
                yield from self._finished(area)
            case "cancelled":
                yield Label(_("This tournament was called off."), area, theme.TITLE)

    @property
    def _viewer(self) -> int | None:
        return self.mine.player.id if self.mine else None

    def _waiting(self, area: Rect, now_s: float) -> Scene:
        view = self._view
        notice, roll = _split(area, 0.46, 760)
        title, rest = notice.centred(notice.width, 720).cut_top(190)
        yield Label(_("Solitaire\ntournament"), title, theme.TITLE)
        terms, rest = rest.cut_top(56, 24)
        text = wording.format_text(view)
        yield Label(text, terms, largest_fitting(text, terms.width, theme.LARGE, theme.BODY_BOLD))
        clock, rest = rest.cut_top(_CLOCK_HEIGHT, 32)
        yield from self._countdown(clock, _("Starts in"), now_s)
        ranking, rules = rest.centred(min(rest.width, 720), rest.height).cut_top(112)
        yield Label(wording.ranking_text(), ranking, theme.BODY)
        yield Label(rules_line(PRESETS[view.preset]), rules, theme.SMALL, theme.TEXT_SOFT)
        yield from _roll(roll, view, self.mine)

    def _racing(self, area: Rect, now_s: float) -> Scene:
        view = self._view
        if view.entrants <= len(view.boards) and view.entrants <= 2:
            # In a duel the boards' own captions are the standings.
            clock, boards = area.cut_top(_CLOCK_HEIGHT, theme.MARGIN)
        else:
            column, boards = _split(area, 0.32, 720)
            clock, standings = column.cut_top(_CLOCK_HEIGHT, theme.MARGIN)
            yield from live_standings(standings, view, self.mine)
        yield from self._countdown(clock, wording.deal_text(view), now_s, hurry_s=HURRY_S)
        if any(None in pile.face_up for watched in view.boards for pile in watched.board.piles):
            note = _("A blank card is one that not every racer has seen yet.")
            yield Label(note, boards.cut_bottom(30)[0], theme.SMALL, theme.TEXT_SOFT)
        yield from self._gallery.scene(boards.cut_bottom(36)[1], view, self._viewer)

    def _between_deals(self, area: Rect, now_s: float) -> Scene:
        view = self._view
        notice, table = _split(area, 0.36, 460)
        title, clock = notice.centred(notice.width, 440).cut_top(190, 30)
        yield Label(_("Standings\nafter deal {deal}").format(deal=view.deal), title, theme.TITLE)
        caption = _("Deal {deal} of {deals} in").format(deal=view.deal + 1, deals=view.deals)
        yield from self._countdown(clock, caption, now_s)
        yield from score_table(_snug(table, view), view, self.mine)

    def _finished(self, area: Rect) -> Scene:
        view = self._view
        heading, rest = area.cut_top(_HEADLINE_HEIGHT, theme.GAP)
        terms, title = heading.cut_bottom(44)
        headline = _headline(view, self._viewer)
        yield Label(
            headline, title, largest_fitting(headline, title.width, theme.TITLE, theme.HEADING), theme.ACCENT
        )
        yield Label(wording.format_text(view), terms, theme.BODY, theme.TEXT_SOFT)
        if view.entrants > 3:
            rest, table = _split(rest, 0.5, 700)
            yield from score_table(_snug(table, view), view, self.mine)
        yield from podium(rest, view.standings, self._viewer)

    def _countdown(self, rect: Rect, caption: str, now_s: float, hurry_s: float = 5) -> Scene:
        clock = self._clock
        left_s = max(clock.left_ms / 1000 - (now_s - self._shown_at_s), 0) if clock else 0
        colour = theme.BAD if left_s <= hurry_s else theme.ACCENT
        words, rest = rect.cut_top(48)
        track, digits = rest.cut_bottom(12, 8)
        yield Label(caption, words, theme.LARGE)
        yield Label(wording.countdown_text(left_s), digits, theme.HUGE, colour)
        share = round(left_s) * 1000 / max(clock.total_ms, 1) if clock else 0
        yield from bar(track.centred(min(track.width, 440), track.height), share, colour)


def _split(area: Rect, share_across: float, height_upright: float) -> tuple[Rect, Rect]:
    """Side by side, or one above the other on an upright screen."""
    if area.is_portrait:
        return area.cut_top(min(height_upright, area.height * 0.62), theme.MARGIN)
    return area.cut_left(round(area.width * share_across), theme.MARGIN)


def _snug(table: Rect, view: TournamentView) -> Rect:
    """A short table sits in the middle of its room."""
    return table.centred(min(table.width, 1100), min(table.height, 40 + 112 * view.entrants))


def _headline(view: TournamentView, viewer: int | None) -> str:
    winners = [standing.player for standing in view.standings if standing.place == 1]
    if len(winners) != 1:
        return _("A tie for first place")
    if winners[0].id == viewer:
        return _("You win!")
    return _("{name} wins!").format(name=wording.winner_text(winners[0]))


def _roll(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    yield Panel(rect, radius=24)
    heading, rest = rect.inset(theme.MARGIN, 20).cut_top(64, 12)
    count = ngettext("{count} player is in", "{count} players are in", view.entrants)
    yield Label(count.format(count=view.entrants), heading, theme.HEADING, theme.ACCENT)
    footer, rest = rest.cut_bottom(48)
    down = int((rest.height + 10) // (_ENTRANT_HEIGHT + 10))
    across = 1 if view.entrants <= down else max(int(rest.width // _ENTRANT_WIDTH), 1)
    cells = [cell for row in rest.rows(down, 10) for cell in row.columns(across, 10)]
    shown = listed(view.standings, mine, len(cells))
    for standing, cell in zip(shown, cells, strict=False):
        yield from _entrant(cell, standing, mine is not None and mine.player.id == standing.player.id)
    hidden = view.entrants - len(shown)
    text = wording.more_text(hidden) if hidden else _("Anyone can join from a kiosk's lobby.")
    yield Label(text, footer, theme.BODY, theme.TEXT_SOFT)


def _entrant(rect: Rect, standing: StandingView, mine: bool) -> Scene:
    yield Panel(rect, theme.BUTTON if mine else theme.PANEL_SOLID, theme.ACCENT if mine else theme.BUTTON)
    name, inner = standing.player.name, rect.inset(20, 8)
    if tag := tag_for(standing.player, mine):
        badge, inner = inner.cut_right(60, 8)
        fill = theme.ACCENT if mine else theme.TEXT_SOFT
        yield from pill(tag, Point(*badge.centre), theme.TINY, theme.INK, fill, None)
    type_ = largest_fitting(name, inner.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield Label(name, inner, type_, align="left")
