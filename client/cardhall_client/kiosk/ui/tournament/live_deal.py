"""A deal in play as its audience sees it: the clock, the standings, and the boards worth watching."""

from collections.abc import Callable
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.board_choice import BoardChoice, BoardChooser, is_head_to_head
from cardhall_client.kiosk.ui.tournament.clock import (
    CLOCK_HEADING_HEIGHT,
    HURRY_S,
    ClockReading,
    clock_heading,
)
from cardhall_client.kiosk.ui.tournament.standings import live_standings
from cardhall_client.kiosk.ui.tournament.watched_boards import WatchedBoards
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text import tournaments as wording
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import StandingView, TournamentView, WatchedBoard

Follow = Callable[[int | None], object]

_BUTTON_WIDTH = 230


class LiveDeal:
    """With `follow`, the viewer may pick a board for themselves."""

    def __init__(self, view: TournamentView, follow: Follow | None) -> None:
        self._view, self._follow = view, follow
        self._chooser, self._boards = BoardChooser(), WatchedBoards()
        self._choice: BoardChoice | None = None

    def show(self, view: TournamentView, following: WatchedBoard | None, now_s: float) -> None:
        self._view = view
        self._chooser.show(view, now_s)
        boards = {watched.player.id: watched for watched in view.boards}
        if following:
            self._choice, boards = (
                BoardChoice("followed", (following.player.id,)),
                {following.player.id: following},
            )
        else:
            self._choice = self._chooser.choice
        self._boards.show(view, [boards[player] for player in self._choice.players] if self._choice else [])

    def scene(self, area: Rect, mine: StandingView | None, clock: ClockReading) -> Scene:
        view, choice = self._view, self._choice
        top, stage = area.cut_top(CLOCK_HEADING_HEIGHT, theme.GAP)
        scene = list(self._clock_heading(top, clock))
        if view.standings and not is_head_to_head(view):
            if area.is_portrait:
                column, stage = stage.cut_top(round(stage.height * (0.36 if choice else 0.6)), theme.GAP)
            else:
                width = max(round(stage.width * (0.29 if choice else 0.5)), 440)
                column, stage = stage.cut_left(width, theme.MARGIN)
            scene += live_standings(column, view, mine, self._follow if choice else None)
        if choice is None:
            return [*scene, *self._in_place_of_boards(stage)]
        if self._follow or choice.kind != "head_to_head":
            heading, stage = stage.cut_top(theme.TARGET if self._follow else 44, 8)
            scene += self._heading(heading, choice)
        note, stage = stage.cut_bottom(30, 4)
        if self._boards.withholds_faces:
            text = _("A grey card is hidden until every racer has seen it.")
            scene.append(Label(text, note, theme.SMALL, theme.TEXT_SOFT))
        return [*scene, *self._boards.scene(stage, view, mine.player.id if mine else None)]

    def _clock_heading(self, rect: Rect, clock: ClockReading) -> Scene:
        view = self._view
        name, format_ = event_name(view), format_of(view)
        if format_.self_paced:
            return clock_heading(rect, name, format_.terms(view), _("Closes in"), clock, HURRY_S)
        if view.going_on and not wording.is_final(view):
            name = f"{name} · {wording.going_on_text(view.going_on)}"
        return clock_heading(rect, format_.stage(view), name, _("Time left"), clock, HURRY_S)

    def _heading(self, rect: Rect, choice: BoardChoice) -> Scene:
        if follow := self._follow:
            box, rect = rect.cut_right(_BUTTON_WIDTH, 12)
            onward = partial(follow, self._player_after(choice.players[0]))
            yield from button("follow_next", _("Next player"), box, onward, "quiet", shortcut="n")
            if choice.kind == "followed":
                box, rect = rect.cut_right(_BUTTON_WIDTH, 12)
                stop = partial(follow, None)
                yield from button("follow_action", _("Automatic"), box, stop, "quiet", shortcut="a")
        yield from _why_shown(rect, choice)

    def _player_after(self, player: int) -> int:
        """Down the standings and round again. In an open event, racers may be too low to be listed."""
        listed = [each.player.id for each in self._view.standings if wording.has_board(each)]
        players = list(dict.fromkeys([*listed, *(each.player.id for each in self._view.boards), player]))
        return players[(players.index(player) + 1) % len(players)]

    def _in_place_of_boards(self, rect: Rect) -> Scene:
        view = self._view
        if view.paused:
            title, text = _("Paused"), _("The clocks are stopped and the cards are hidden.")
        elif view.turns and view.deal < view.deals:
            title, text = event_name(view), format_of(view).explanation()
        elif not format_of(view).self_paced:
            return
        elif view.can_join:
            title, text = _("Open to all"), format_of(view).explanation()
        else:
            title, text = _("Closed"), _("The last attempts are being played out.")
        yield Panel(rect, radius=24)
        fan, words = rect.centred(min(rect.width - 64, 800), 500).cut_top(250)
        yield from fanned("AC AD AS AH", Point(fan.centre.x, fan.y + 110), 130)
        heading, below = words.cut_top(100)
        yield fitted(title, heading, (theme.TITLE, theme.HEADING, theme.SUBHEADING), theme.ACCENT)
        yield Label(text, below, theme.LARGE)


@remembered
def _why_shown(rect: Rect, choice: BoardChoice) -> Scene:
    text = {
        "leader": _("In the lead"),
        "chaser": _("Giving chase"),
        "duel": _("Neck and neck"),
        "head_to_head": _("Head to head"),
        "followed": _("Following"),
    }[choice.kind]
    yield fitted(text, rect, (theme.SUBHEADING, theme.BODY_BOLD), theme.ACCENT, "left")
