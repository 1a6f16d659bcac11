"""Standings as rows that slide when places change: live with a progress bar, or as a table of scores."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Layer, Motion, Panel, Scene
from cardhall_client.kiosk.ui.tournament.names import tag_of
from cardhall_client.kiosk.ui.tournament.sliding import plate, progress, sliding_text
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.emblems import emblem
from cardhall_client.text.formats import format_of
from cardhall_client.text.formats.format import Column, TournamentFormat
from cardhall_client.text.tournaments import going_on_text, is_final, more_text
from cardhall_client.text.words import _
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.views import StandingView, TournamentView

MEDALS: dict[int, Colour] = {1: (236, 192, 92, 255), 2: (208, 216, 224, 255), 3: (226, 160, 110, 255)}
CUT_HEIGHT = 28

_SLIDE_S = 0.6
_ROW_GAP = 8
_SHORTEST_ROW = 72
_TALLEST_ROW = 104
_FOOTER = 40
_ROOMY_ROW = 520  # wide enough for type that reads across a room
_SCORE_COLUMNS = 400
_FIGURE_WIDTH = 84
_BRIEF_PLACES = 3


class Row(NamedTuple):
    standing: StandingView
    rect: Rect
    mine: bool = False
    group: Hashable = "standings"  # a player may have a row in several groups at once

    def motion(self, part: str) -> Motion:
        return Motion((self.group, self.standing.player.id, part), duration_s=_SLIDE_S)


_DrawRow = Callable[[Row, TournamentFormat], Scene]


def live_standings(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    return _listing(rect, view, mine, live_row)


def brief_standings(rect: Rect, view: TournamentView, mine: StandingView) -> Scene:
    """The leaders and the viewer side by side, for a screen with no room for a column."""
    cells = rect.columns(_BRIEF_PLACES, _ROW_GAP)
    for standing, cell in zip(listed(view.standings, mine, len(cells)), cells, strict=False):
        row = Row(standing, cell, standing.player.id == mine.player.id)
        yield from plate_and_place(row)
        name, lower = cell.inset(0, 3).cut_left(_place_width(cell))[1].cut_right(8)[1].rows(2)
        place, name = name.cut_left(22, 5)
        yield emblem(standing.player.emblem, place.centred(22, 22), row.motion("emblem"))
        type_ = largest_fitting(standing.player.name, name.width, theme.SMALL_BOLD, theme.TINY)
        yield sliding_text(standing.player.name, name, type_, theme.TEXT, "left", row.motion("name"))
        home = _("{count} home").format(count=standing.score.home)
        yield sliding_text(home, lower, theme.TINY, theme.TEXT_SOFT, "left", row.motion("home"))
        if tag := tag_for(standing, row.mine):
            yield from _badge(row, tag, lower.cut_right(_badge_width(tag))[0].inset(0, 1))
        yield Layer()


def score_table(rect: Rect, view: TournamentView, mine: StandingView | None, after: int = 0) -> Scene:
    """Without the first `after` rows, which are shown elsewhere."""
    header, rest = rect.cut_top(40)
    for column, cell in _score_cells(header, format_of(view)):
        yield Label(column.heading, cell, theme.SMALL_BOLD, theme.TEXT_SOFT, "right")
    yield from _listing(rest, view, mine, _score_row, after)


def listed(standings: Sequence[StandingView], mine: StandingView | None, room: int) -> list[StandingView]:
    """The leaders, but with the viewer in the last row if they are not among them."""
    shown = list(standings[:room])
    if mine and all(standing.player.id != mine.player.id for standing in shown):
        return [*shown[: room - 1], mine]
    return shown


@remembered
def live_row(row: Row, format_: TournamentFormat) -> Scene:
    """The bar is this deal's share of cards home."""
    standing = row.standing
    yield from plate_and_place(row)
    body = beside_place(row.rect)
    figure, rest = body.centred(body.width, 60).cut_right(_FIGURE_WIDTH, 8)
    note, total = figure.cut_bottom(20)
    score, state = format_.live_figure(standing), format_.live_note(standing)
    yield sliding_text(score, total, _type(row), theme.TEXT, "right", row.motion("home"))
    yield sliding_text(state, note, theme.TINY, theme.TEXT_SOFT, "right", row.motion("note"))
    track, name = rest.cut_bottom(20)
    yield from name_and_tag(row, name._replace(width=name.width + _FIGURE_WIDTH - 60))
    colour = {"won": theme.GOOD, "playing": theme.ACCENT}.get(standing.state, theme.TEXT_OFF)
    yield progress(track.centred(track.width, 10), standing.home / len(DECK), colour, row.motion("bar"))


def tag_for(standing: StandingView, mine: bool) -> str:
    return tag_of(standing.player, mine=mine, on_phone=standing.on_phone)


def _listing(
    rect: Rect, view: TournamentView, mine: StandingView | None, draw: _DrawRow, after: int = 0
) -> Scene:
    standings, entrants = view.standings[after:], view.entrants - after
    if mine and any(each.player == mine.player for each in view.standings[:after]):
        mine = None
    going_on = None if is_final(view) else view.going_on
    spare = rect.height + _ROW_GAP - (CUT_HEIGHT + _ROW_GAP if going_on else 0)
    pitch = _SHORTEST_ROW + _ROW_GAP
    if entrants > min(spare // pitch, len(standings)):
        spare -= _FOOTER
    shown = tuple(listed(standings, mine, int(spare // pitch)))
    height = min(spare // max(len(shown), 1) - _ROW_GAP, _TALLEST_ROW)
    viewer = mine.player.id if mine else None
    return _rows(rect, shown, height, viewer, going_on, entrants - len(shown), draw, format_of(view))


@remembered
def _rows(
    rect: Rect,
    shown: tuple[StandingView, ...],
    height: float,
    viewer: int | None,
    going_on: int | None,
    unlisted: int,
    draw: _DrawRow,
    format_: TournamentFormat,
) -> Scene:
    rows = []
    for position, standing in enumerate(shown, start=1):
        if going_on and max(position, standing.place) > going_on:
            line, rect = rect.cut_top(CUT_HEIGHT, _ROW_GAP)
            yield from cut_line(line, going_on)
            going_on = None
        cell, rect = rect.cut_top(height, _ROW_GAP)
        rows.append(Row(standing, cell, standing.player.id == viewer))
    # With a layer each and the leader uppermost, a climber passes cleanly over the rows that it overtakes.
    for row in reversed(rows):
        yield from draw(row, format_)
        yield Layer()
    if unlisted > 0:
        yield Label(more_text(unlisted), rect._replace(height=_FOOTER), theme.BODY, theme.TEXT_SOFT)


def cut_line(rect: Rect, going_on: int) -> Scene:
    text = f"▲ {going_on_text(going_on)}"
    words = rect.centred(text_width(text, theme.SMALL_BOLD) + 28, rect.height)
    for side in (rect.cut_left(words.x - rect.x)[0], rect.cut_right(rect.right - words.right)[0]):
        yield Panel(side.centred(side.width, 4), theme.ACCENT, None, radius=2)
    yield Label(text, words, theme.SMALL_BOLD, theme.ACCENT)


@remembered
def _score_row(row: Row, format_: TournamentFormat) -> Scene:
    yield from plate_and_place(row)
    name = beside_place(row.rect).cut_right(_SCORE_COLUMNS - 40)[1]
    if exit_note := format_.closing_note(row.standing):
        note, name = name.centred(name.width, 64).cut_bottom(22)
        ink = theme.BAD if row.standing.state == "eliminated" else theme.TEXT_SOFT
        yield sliding_text(exit_note, note, theme.TINY, ink, "left", row.motion("fate"))
    yield from name_and_tag(row, name)
    for column, cell in _score_cells(row.rect, format_):
        text = column.figure(row.standing)
        yield sliding_text(text, cell, theme.LARGE, theme.TEXT, "right", row.motion(column.key))


def _score_cells(rect: Rect, format_: TournamentFormat) -> list[tuple[Column, Rect]]:
    """The last is wide enough for a time."""
    *counts, last = format_.columns()
    wide, rest = rect.inset(20, 0).cut_right(_SCORE_COLUMNS)[0].cut_right(170)
    return [*zip(counts, rest.columns(len(counts)), strict=True), (last, wide)]


def plate_and_place(row: Row) -> Scene:
    place = row.standing.place
    fill, edge = (theme.BUTTON, theme.ACCENT) if row.mine else (theme.PANEL_SOLID, theme.BUTTON)
    yield plate(row.rect, fill, edge, row.motion("plate"))
    cell = row.rect.cut_left(_place_width(row.rect))[0]
    type_ = largest_fitting(str(place), cell.width - 16, theme.HEADING, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield sliding_text(
        str(place), cell, type_, MEDALS.get(place, theme.TEXT_SOFT), "centre", row.motion("place")
    )


def name_and_tag(row: Row, rect: Rect, *larger: Type) -> Scene:
    """The name gives way, never the tag: a bot must always be seen to be one."""
    player, tag = row.standing.player, tag_for(row.standing, row.mine)
    tag_width = _badge_width(tag) if tag else 0
    side = 36 if row.rect.width >= _ROOMY_ROW else 26
    place, rect = rect.cut_left(side, side / 4)
    yield emblem(player.emblem, place.centred(side, side), row.motion("emblem"))
    room = rect.cut_right(tag_width, 10 if tag else 0)[1]
    type_ = largest_fitting(
        player.name, room.width, *larger, _type(row), theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
    )
    name = sliding_text(player.name, room, type_, theme.TEXT, "left", row.motion("name"))
    yield name
    if tag:
        yield from _badge(row, tag, rect.centred(tag_width, 26)._replace(x=name.rect.right + 8))


def _badge(row: Row, tag: str, rect: Rect) -> Scene:
    colour = theme.ACCENT if row.mine else theme.TEXT_SOFT
    yield plate(rect, colour, colour, row.motion("badge"))
    yield sliding_text(tag, rect, theme.TINY, theme.INK, "centre", row.motion("tag"))


def _badge_width(tag: str) -> float:
    return text_width(tag, theme.TINY) + 16


def _type(row: Row) -> Type:
    return theme.LARGE if row.rect.width >= _ROOMY_ROW else theme.BODY_BOLD


def _place_width(rect: Rect) -> float:
    return 80 if rect.width >= _ROOMY_ROW else 56 if rect.height >= _SHORTEST_ROW else 46


def beside_place(rect: Rect) -> Rect:
    return rect.cut_left(_place_width(rect))[1].cut_right(20)[1]
