"""A stage in play as its audience sees it: every table's stacks, or in a large field the biggest."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.blackjack.rows import (
    ROW_GAP,
    TALLEST_ROW,
    Follow,
    stack_list,
    stack_rows,
)
from cardhall_client.kiosk.ui.tournament.standings import CUT_HEIGHT, Row, cut_line
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.text import seating
from cardhall_client.text.formats import blackjack as wording, event_name, format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.tournament_table import table_text
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import StandingView, TournamentView
from cardhall_shared.tournament import stacks

_HEADING_HEIGHT = 136
_TABLE_HEADING = 56
_PADDING = 12


def heats(area: Rect, view: TournamentView, mine: StandingView | None, follow: Follow | None) -> Scene:
    top, rest = area.cut_top(_HEADING_HEIGHT, theme.GAP)
    yield from _heading(top, view)
    if not seating.is_all_listed(view):
        mine = mine if mine and mine.table is not None else None
        yield from stack_list(
            rest, view, view.standings, seating.size(view), mine, partial(wording.whereabouts, view), follow
        )
        return
    tables = seating.tables(view)
    across = -(-len(tables) // 2) if area.is_portrait else len(tables)
    lines = rest.rows(-(-len(tables) // max(across, 1)), theme.GAP)
    cells = [cell for line in lines for cell in line.columns(across, theme.GAP)]
    if len(cells) > len(tables):
        cells[-2] = lines[-1].centred(cells[-2].width, cells[-2].height)
    seats = max(map(len, tables.values()), default=0)
    for table, cell in zip(tables.values(), cells, strict=False):
        yield from _table(cell, view, table, seats, mine, follow)


def _heading(rect: Rect, view: TournamentView) -> Scene:
    lower, upper = rect.cut_bottom(48)
    players = seating.size(view)
    count = stacks.tables_for(players)
    text = ngettext("{players} players at {count} table", "{players} players at {count} tables", count)
    text = players_text(players) if view.turns else text.format(players=players, count=count)
    state = _("Paused") if view.paused else text
    type_ = theme.TITLE if view.paused else theme.BODY_BOLD if rect.width < 1200 else theme.LARGE
    corner, title = upper.cut_right(text_width(state, type_) + 1, theme.GAP)
    yield Label(state, corner, type_, theme.ACCENT, "right")
    stage = format_of(view).stage(view)
    yield fitted(stage, title, (theme.TITLE, theme.HEADING), align="left")
    note = f"{event_name(view)} · {wording.goal_text(view)}"
    if text_width(note, theme.BODY_BOLD) > lower.width:
        note = wording.goal_text(view)
    yield fitted(note, lower, (theme.LARGE, theme.BODY_BOLD), theme.TEXT_SOFT, "left")


def _table(
    rect: Rect,
    view: TournamentView,
    table: Sequence[StandingView],
    seats: int,
    mine: StandingView | None,
    follow: Follow | None,
) -> Scene:
    """It is laid out for so many `seats`, so that the rows of all the tables line up."""
    furniture = 2 * _PADDING + _TABLE_HEADING + CUT_HEIGHT
    pitch = min((rect.height - furniture) // seats, TALLEST_ROW + ROW_GAP)
    rect = rect.centred(min(rect.width, 1100) // 1, furniture + pitch * seats)
    yield Panel(rect, radius=24)
    heading, rest = rect.inset(_PADDING).cut_top(_TABLE_HEADING)
    heading = heading.inset(_PADDING, 0).moved(0, -4)
    name = table_text(table[0].table or 0)
    yield Label(name, heading, theme.SUBHEADING, theme.ACCENT, "left")
    text = wording.table_progress(view, table[0])
    room = heading.width - text_width(name, theme.SUBHEADING) - 8
    type_ = largest_fitting(text, room, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
    yield Label(text, heading, type_, theme.TEXT_SOFT, "right")
    rows, going_on = [], view.going_on or 1
    for position, standing in enumerate(table):
        if position == going_on:
            line, rest = rest.cut_top(CUT_HEIGHT, ROW_GAP)
            yield from cut_line(line, going_on)
        cell, rest = rest.cut_top(pitch - ROW_GAP, ROW_GAP)
        rows.append(Row(standing, cell, mine is not None and mine.player.id == standing.player.id))
    yield from stack_rows(rows, view, format_of(view).live_note, follow)
