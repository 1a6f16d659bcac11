"""Standings as rows that slide when places change: live with a progress bar, or as a table of scores."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.memo import remembered
from cardhall_client.kiosk.scene import Label, Layer, Motion, Scene
from cardhall_client.kiosk.screens.tournament.lettering import lettering, plate, progress
from cardhall_client.kiosk.screens.tournament.wording import more_text, time_text
from cardhall_client.kiosk.theme import Colour, Type
from cardhall_client.kiosk.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.words import _
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.views import PlayerView, StandingView, TournamentView

MEDALS: dict[int, Colour] = {1: (236, 192, 92, 255), 2: (208, 216, 224, 255), 3: (226, 160, 110, 255)}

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


def live_standings(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    return _listing(rect, view, mine, live_row)


def brief_standings(rect: Rect, view: TournamentView, mine: StandingView) -> Scene:
    """The leaders and the viewer side by side, for a screen with no room for a column."""
    cells = rect.columns(_BRIEF_PLACES, _ROW_GAP)
    for standing, cell in zip(listed(view.standings, mine, len(cells)), cells, strict=False):
        row = Row(standing, cell, standing.player.id == mine.player.id)
        yield from _plate_and_place(row)
        name, lower = cell.inset(0, 3).cut_left(_place_width(cell))[1].cut_right(8)[1].rows(2)
        type_ = largest_fitting(standing.player.name, name.width, theme.SMALL_BOLD, theme.TINY)
        yield lettering(standing.player.name, name, type_, theme.TEXT, "left", row.motion("name"))
        home = _("{count} home").format(count=standing.score.home)
        yield lettering(home, lower, theme.TINY, theme.TEXT_SOFT, "left", row.motion("home"))
        if tag := tag_for(standing.player, row.mine):
            yield from _badge(row, tag, lower.cut_right(_badge_width(tag))[0].inset(0, 1))
        yield Layer()


def score_table(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    header, rest = rect.cut_top(40)
    for text, cell in zip((_("Won"), _("Home"), _("Time")), _score_cells(header), strict=True):
        yield Label(text, cell, theme.SMALL_BOLD, theme.TEXT_SOFT, "right")
    yield from _listing(rest, view, mine, _score_row)


def listed(standings: Sequence[StandingView], mine: StandingView | None, room: int) -> list[StandingView]:
    """The leaders, but with the viewer in the last row if they are not among them."""
    shown = list(standings[:room])
    if mine and all(standing.player.id != mine.player.id for standing in shown):
        return [*shown[: room - 1], mine]
    return shown


@remembered
def live_row(row: Row) -> Scene:
    """The figure is cards home in all deals, and the bar is this deal's share."""
    standing = row.standing
    yield from _plate_and_place(row)
    body = _beside_place(row.rect)
    figure, rest = body.centred(body.width, 60).cut_right(_FIGURE_WIDTH, 8)
    note, total = figure.cut_bottom(20)
    yield lettering(str(standing.score.home), total, _type(row), theme.TEXT, "right", row.motion("home"))
    yield lettering(_note(standing), note, theme.TINY, theme.TEXT_SOFT, "right", row.motion("note"))
    track, name = rest.cut_bottom(20)
    yield from _name(row, name._replace(width=name.width + _FIGURE_WIDTH - 60))
    colour = {"won": theme.GOOD, "playing": theme.ACCENT}.get(standing.state, theme.TEXT_OFF)
    yield progress(track.centred(track.width, 10), standing.home / len(DECK), colour, row.motion("bar"))


def tag_for(player: PlayerView, mine: bool) -> str:
    return _("BOT") if player.bot else _("YOU") if mine else ""


def _listing(
    rect: Rect, view: TournamentView, mine: StandingView | None, draw: Callable[[Row], Scene]
) -> Scene:
    pitch = _SHORTEST_ROW + _ROW_GAP
    if view.entrants > (rect.height + _ROW_GAP) // pitch or view.entrants > len(view.standings):
        rect = rect.cut_bottom(_FOOTER)[1]
    shown = listed(view.standings, mine, int((rect.height + _ROW_GAP) // pitch))
    height = min((rect.height + _ROW_GAP) // max(len(shown), 1) - _ROW_GAP, _TALLEST_ROW)
    rows = []
    for standing in shown:
        cell, rect = rect.cut_top(height, _ROW_GAP)
        rows.append(Row(standing, cell, mine is not None and standing.player.id == mine.player.id))
    # With a layer each and the leader uppermost, a climber passes cleanly over the rows that it overtakes.
    for row in reversed(rows):
        yield from draw(row)
        yield Layer()
    if view.entrants > len(shown):
        footer = rect._replace(height=_FOOTER)
        yield Label(more_text(view.entrants - len(shown)), footer, theme.BODY, theme.TEXT_SOFT)


@remembered
def _score_row(row: Row) -> Scene:
    score = row.standing.score
    yield from _plate_and_place(row)
    yield from _name(row, _beside_place(row.rect).cut_right(_SCORE_COLUMNS - 40)[1])
    figures = {"won": str(score.won), "home": str(score.home), "time": time_text(score.time_ms)}
    for (part, text), cell in zip(figures.items(), _score_cells(row.rect), strict=True):
        yield lettering(text, cell, theme.LARGE, theme.TEXT, "right", row.motion(part))


def _score_cells(rect: Rect) -> tuple[Rect, Rect, Rect]:
    time, rest = rect.inset(20, 0).cut_right(_SCORE_COLUMNS)[0].cut_right(170)
    won, home = rest.columns(2)
    return won, home, time


def _plate_and_place(row: Row) -> Scene:
    place = row.standing.place
    fill, edge = (theme.BUTTON, theme.ACCENT) if row.mine else (theme.PANEL_SOLID, theme.BUTTON)
    yield plate(row.rect, fill, edge, row.motion("plate"))
    cell = row.rect.cut_left(_place_width(row.rect))[0]
    type_ = largest_fitting(str(place), cell.width - 8, theme.HEADING, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield lettering(
        str(place), cell, type_, MEDALS.get(place, theme.TEXT_SOFT), "centre", row.motion("place")
    )


def _name(row: Row, rect: Rect) -> Scene:
    """The name gives way, never the tag: a bot must always be seen to be one."""
    player, tag = row.standing.player, tag_for(row.standing.player, row.mine)
    tag_width = _badge_width(tag) if tag else 0
    room = rect.cut_right(tag_width, 10 if tag else 0)[1]
    type_ = largest_fitting(player.name, room.width, _type(row), theme.BODY_BOLD, theme.SMALL_BOLD)
    name = lettering(player.name, room, type_, theme.TEXT, "left", row.motion("name"))
    yield name
    if tag:
        yield from _badge(row, tag, rect.centred(tag_width, 26)._replace(x=name.rect.right + 8))


def _badge(row: Row, tag: str, rect: Rect) -> Scene:
    colour = theme.ACCENT if row.mine else theme.TEXT_SOFT
    yield plate(rect, colour, colour, row.motion("badge"))
    yield lettering(tag, rect, theme.TINY, theme.INK, "centre", row.motion("tag"))


def _badge_width(tag: str) -> float:
    return text_width(tag, theme.TINY) + 16


def _note(standing: StandingView) -> str:
    states = {
        "won": _("Solved!"),
        "gave_up": _("Gave up"),
        "out_of_time": _("Time up"),
        "left": _("Left"),
    }
    wins = _("{won} won").format(won=standing.score.won) if standing.score.won else _("home")
    return states.get(standing.state, wins)


def _type(row: Row) -> Type:
    return theme.LARGE if row.rect.width >= _ROOMY_ROW else theme.BODY_BOLD


def _place_width(rect: Rect) -> float:
    return 80 if rect.width >= _ROOMY_ROW else 56 if rect.height >= _SHORTEST_ROW else 46


def _beside_place(rect: Rect) -> Rect:
    return rect.cut_left(_place_width(rect))[1].cut_right(20)[1]
