"""Shares the stage between a race's track and its boards."""

from collections.abc import Callable
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.broadcast.boards import Boards
from cardhall_client.kiosk.ui.tournament.broadcast.frame import big_count
from cardhall_client.kiosk.ui.tournament.broadcast.lanes import KEY_HEIGHT, lanes
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text.broadcast import Picture
from cardhall_client.text.formats import format_of
from cardhall_client.text.tournament_heading import about
from cardhall_client.text.tournaments import has_board
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import StandingView, TournamentView

Follow = Callable[[int | None], object]

_FEW_LANES = 3
_COUNT_SIZE = 240


def race(
    area: Rect,
    view: TournamentView,
    picture: Picture,
    boards: Boards,
    mine: StandingView | None,
    follow: Follow | None,
    following: int | None,
) -> Scene:
    """With `follow`, the viewer may pick a board for themselves."""
    track, notes = picture.track, about(view)
    if not (track and track.lanes):
        yield from _notes(area, notes or (format_of(view).explanation(),))
        return
    course, side = _divide(area, len(track.lanes), len(boards)) if boards or notes else (area, area)
    follow = follow if boards and view.phase == "racing" else None
    yield from lanes(course, track, mine, follow)
    if follow:
        strip, side = side.cut_top(theme.TARGET, 8)
        yield from _buttons(strip, view, follow, following, following or picture.boards[0].player.id)
    if follow and following:
        caption, side = side.cut_top(KEY_HEIGHT, 4)
        yield Label(_("Following"), caption, theme.BODY_BOLD, theme.ACCENT, "left")
    if boards:
        key, side = side.cut_bottom(KEY_HEIGHT)
        yield from boards.scene(side)
        yield from boards.legend(key)
    elif notes:
        yield from _notes(side, notes)
    if picture.count:
        # The last lanes' far end is the emptiest place on a track, but a short track has none.
        size = min(_COUNT_SIZE, area.height / 3)
        corner = course.inset(40).cut_right(size)[0].cut_bottom(size)[0]
        box = side.centred(size, size) if boards and len(track.lanes) <= _FEW_LANES else corner
        yield from big_count(box, picture.count, view.phase == "racing")


def _divide(area: Rect, lanes: int, boards: int) -> tuple[Rect, Rect]:
    if area.is_portrait:
        return area.cut_top(round(area.height * (0.3 if lanes <= _FEW_LANES else 0.64)), 8)
    if lanes <= _FEW_LANES and boards > 1:
        return area.cut_top(round(area.height * 0.42), 8)
    return area.cut_left(area.width - max(round(area.width * (0.27 if boards > 1 else 0.33)), 500), theme.GAP)


def _buttons(rect: Rect, view: TournamentView, follow: Follow, following: int | None, shown: int) -> Scene:
    stop, onward = rect.cut_right(min(rect.width, 484))[0].columns(2, 12)
    yield from button(
        "follow_next", _("Next player"), onward, partial(follow, _after(view, shown)), "quiet", shortcut="n"
    )
    if following:
        yield from button("follow_action", _("Automatic"), stop, partial(follow, None), "quiet", shortcut="a")


def _after(view: TournamentView, player: int) -> int:
    """Down the standings and round again. In an open event, racers may be too low to be listed."""
    listed = [each.player.id for each in view.standings if has_board(each)]
    players = list(dict.fromkeys([*listed, *(each.player.id for each in view.boards), player]))
    return players[(players.index(player) + 1) % len(players)]


def _notes(rect: Rect, notes: tuple[str, ...]) -> Scene:
    yield Panel(rect, radius=24)
    fan, words = rect.centred(min(rect.width - 48, 1000), min(rect.height - 32, 600)).cut_top(190)
    yield from fanned("AC AD AS AH", Point(fan.centre.x, fan.y + 90), 100)
    type_ = theme.LARGE if words.width * words.height > 200_000 else theme.BODY_BOLD
    yield Label("\n".join(notes), words, type_)
