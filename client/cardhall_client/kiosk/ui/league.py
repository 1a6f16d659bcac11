"""A league's table, for the wall, the attract loop and the screen of leaderboards."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.standings import MEDALS
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text import leagues
from cardhall_client.text.words import _
from cardhall_shared.protocol.leagues import League, LeagueRow

_ROWS_BEFORE_A_SECOND_COLUMN = 6
_TALLEST_ROW = 104
_HEADINGS_HEIGHT = 40
_NARROWEST_COLUMN, _WIDEST_COLUMN = 780, 1100


def league_table(rect: Rect, league: League, mine: LeagueRow | None = None) -> Scene:
    """The viewer's own row comes last, if it is not among the leaders."""
    title, rest = rect.cut_top(84)
    yield fitted(league.name, title, (theme.TITLE, theme.HEADING, theme.BODY_BOLD), theme.ACCENT)
    state, rest = rest.cut_top(52, 12)
    text = leagues.state(league) if league.over else f"{leagues.state(league)} · {leagues.counting(league)}"
    yield fitted(
        text,
        state,
        (theme.LARGE, theme.BODY, theme.SMALL, theme.TINY),
        theme.TEXT if league.over else theme.TEXT_SOFT,
    )
    rows = [
        *league.rows,
        *([mine] if mine and mine.player not in [row.player for row in league.rows] else []),
    ]
    if not rows:
        yield Label(leagues.how_to_join(), rest.cut_top(200)[0], theme.LARGE)
        return
    across = 2 if len(rows) > _ROWS_BEFORE_A_SECOND_COLUMN and rest.width >= 2 * _NARROWEST_COLUMN else 1
    down = -(-len(rows) // across)
    height = min(rest.height, _HEADINGS_HEIGHT + down * _TALLEST_ROW + 2 * theme.GAP)
    panels = rest.cut_top(height)[0].centred(min(rest.width, across * _WIDEST_COLUMN), height)
    for index, panel in enumerate(panels.columns(across, theme.MARGIN)):
        yield from _column(panel, league, rows[index * down :][:down], down, mine)


def _column(
    rect: Rect, league: League, rows: Sequence[LeagueRow], down: int, mine: LeagueRow | None
) -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    headings, rest = rect.inset(24, theme.GAP).cut_top(_HEADINGS_HEIGHT)
    for text, cell in zip((_("Played"), _("Points")), _cells(headings)[3:], strict=True):
        yield fitted(text, cell, (theme.SMALL, theme.TINY), theme.TEXT_SOFT, "right")
    for row, line in zip(rows, rest.rows(down, 2), strict=False):
        if mine and row.player == mine.player:
            yield Panel(line.inset(-10, 0), theme.BUTTON, theme.ACCENT, radius=12)
        yield from _row(line, league, row)


def _row(rect: Rect, league: League, row: LeagueRow) -> Scene:
    sizes = (theme.HEADING, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
    types = [each for each in sizes if 1.5 * each.size <= rect.height] or [theme.TINY]
    place, moved, name, played, points = _cells(rect)
    yield fitted(str(row.place), place, types, MEDALS.get(row.place, theme.TEXT_SOFT))
    colour = theme.ACCENT if row.moved is None else theme.net_colour(row.moved, theme.TEXT_SOFT)
    yield fitted(leagues.movement(league, row), moved, types[-3:], colour)
    if row.emblem:
        picture, name = emblem_before(row.emblem, name, types[0].size + 6)
        yield picture
    yield fitted(row.name, name, types, theme.ACCENT if row in league.champions else theme.TEXT, "left")
    yield fitted(str(row.played), played, types[-3:], theme.TEXT_SOFT, "right")
    yield fitted(f"{row.points}", points, types, theme.ACCENT, "right")


def _cells(line: Rect) -> tuple[Rect, ...]:
    place, rest = line.cut_left(60, 4)
    moved, rest = rest.cut_left(76, 12)
    points, rest = rest.cut_right(110, 8)
    played, name = rest.cut_right(84, 8)
    return place, moved, name, played, points


def league_slide(rect: Rect, shown: Sequence[League], turn: int) -> Scene:
    """Each turn of the loop shows the next league."""
    return league_table(
        rect.centred(min(rect.width, 1800), min(rect.height, 1500 if rect.is_portrait else 860)),
        shown[turn % len(shown)],
    )
