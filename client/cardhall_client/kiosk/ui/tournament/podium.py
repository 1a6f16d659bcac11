"""The first three on their steps, under a cup."""

from statistics import fmean

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.canvas import mix
from cardhall_client.art.outlines import mirrored, path, symmetric
from cardhall_client.art.suits import draw_suit
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Motion, Panel, Picture, Scene
from cardhall_client.kiosk.ui.tournament.standings import MEDALS, tag_for
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.emblems import emblem_and_name
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import player_name, players_text
from cardhall_client.text.podium import steps
from cardhall_shared.protocol.views import StandingView, TournamentView

STEPS = 3

_MOST_NAMES = 4
_NAME_HEIGHT = 104
_CUP_SIZES = {1: 200, 2: 150, 3: 130}
_STEP_SHARES = {1: 1, 2: 0.8, 3: 0.64}
_TALLEST_STEP = 400


def podium(rect: Rect, view: TournamentView, viewer: int | None) -> Scene:
    for tied, column in _columns(rect, view):
        standing, tallest = tied[0], column.height - _NAME_HEIGHT - _CUP_SIZES[1]
        step, above = column.cut_bottom(round(tallest * _STEP_SHARES[standing.place]))
        yield from _step(step, standing, *format_of(view).podium_lines(standing))
        name, above = above.cut_bottom(_NAME_HEIGHT)
        yield from _name(name, standing, viewer) if len(tied) == 1 else _names(name, tied)
        size = _CUP_SIZES[standing.place]
        box = above.cut_bottom(size)[0].centred(size, size)
        rise = Motion(
            ("cup", standing.player.id), Point(*step.centre), None, 0.4 * (STEPS - standing.place), 0.8
        )
        if standing.cup:
            yield Picture(cup(standing.place), box, rise)


def winners_x(rect: Rect, view: TournamentView) -> float:
    """The middle of the top steps, which on a podium of two is not the podium's."""
    middles = [column.centre.x for tied, column in _columns(rect, view) if tied[0].place == 1]
    return fmean(middles or [rect.centre.x])


def _columns(rect: Rect, view: TournamentView) -> list[tuple[list[StandingView], Rect]]:
    """Those who tie stand equally high: side by side if there is room, and otherwise on one step."""
    groups = [tied for _place, tied in steps(view)]
    if sum(map(len, groups)) <= STEPS:
        groups = [[standing] for tied in groups for standing in tied]
    if not groups:
        return []
    left_to_right = [*groups[1:2], *groups[:1], *groups[2:]]
    width = min(rect.width / STEPS, 400) * max(len(groups), 2 * (len(groups[0]) > 1))
    stage = rect.centred(width, min(rect.height, _TALLEST_STEP + _NAME_HEIGHT + _CUP_SIZES[1]))
    return list(zip(left_to_right, stage.columns(len(groups), 12), strict=True))


def named_on_podium(view: TournamentView) -> int:
    """A larger tie is only counted there, and named in the list beside it."""
    return sum(len(tied) for _place, tied in steps(view) if len(tied) <= _MOST_NAMES)


def _names(rect: Rect, tied: list[StandingView]) -> Scene:
    if len(tied) > _MOST_NAMES:
        yield fitted(players_text(len(tied)), rect, (theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY))
        return
    types = (theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)[len(tied) > 3 :]
    for standing, line in zip(tied, rect.rows(len(tied)), strict=True):
        yield from emblem_and_name(standing.player.emblem, player_name(standing.player), line, types)


def cup(place: int) -> Art:
    return Art(_cup, (MEDALS[place],))


def _step(rect: Rect, standing: StandingView, result: str, note: str) -> Scene:
    medal = MEDALS[standing.place]
    yield Panel(rect, theme.BUTTON, medal, fill_below=theme.NIGHT, edge_width=3, shadow=True)
    score, numeral = rect.inset(10, 14).cut_bottom(72)
    type_ = theme.HUGE if numeral.height >= theme.HUGE.size else theme.TITLE
    yield Label(str(standing.place), numeral, type_, medal)
    types, small = [theme.BODY_BOLD, theme.SMALL_BOLD], theme.BODY
    above, below = score.rows(2)
    if standing.stack is not None:
        types, small = [theme.LARGE, *types], theme.SMALL
        below, above = score.cut_bottom(28)
    yield Label(result, above if note else score, largest_fitting(result, score.width, *types))
    if note:
        yield Label(note, below, small, theme.TEXT_SOFT)


def _name(rect: Rect, standing: StandingView, viewer: int | None) -> Scene:
    player = standing.player
    if tag := tag_for(standing, player.id == viewer):
        badge, rect = rect.cut_bottom(44)
        fill = theme.ACCENT if player.id == viewer else theme.TEXT_SOFT
        yield from pill(tag, Point(badge.centre.x, badge.y + 14), theme.SMALL_BOLD, theme.INK, fill, None)
    types = (theme.HEADING, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield from emblem_and_name(player.emblem, player.name, rect, types)


def _cup(width: int, height: int, metal: Colour) -> Image:
    shade, shine = mix(metal, theme.BLACK, 0.35), mix(metal, theme.WHITE, 0.6)
    canvas = PillowCanvas((width, height), 100, (50, 0))
    handle = path("M 24 17 C 48 10 48 42 16 50")
    canvas.line(handle, shade, 5)
    canvas.line(mirrored(handle), shade, 5)
    canvas.shape(symmetric("M 0 56 L 6 58 C 3 70 5 78 16 83 L 0 83"), shade)
    canvas.shape(symmetric("M 0 8 L 28 8 C 29 40 20 59 0 63"), metal)
    canvas.shape(path("M -22 14 L -16 14 C -16 32 -14 44 -9 54 C -19 45 -22 31 -22 14"), shine)
    canvas.plate((-31, 4, 31, 11), 3, shine)
    canvas.plate((-9, 64, 9, 69), 2.5, metal)
    canvas.plate((-19, 81, 19, 87), 2, metal)
    canvas.plate((-25, 86, 25, 99), 2, theme.NIGHT, shade, 1)
    draw_suit(canvas, "S", (0, 33), 24, shade)
    return canvas.finish()
