"""Stacks as rows that slide when places change."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Layer, Scene, Target
from cardhall_client.kiosk.ui.tournament.sliding import sliding_text
from cardhall_client.kiosk.ui.tournament.standings import (
    Row,
    beside_place,
    listed,
    name_and_tag,
    plate_and_place,
)
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.text.formats import format_of
from cardhall_client.text.tournaments import more_text
from cardhall_shared.protocol.views import StandingView, TournamentView

Follow = Callable[[int], object]

ROW_GAP = 8
TALLEST_ROW = 104

_SHORTEST_ROW = 76
_NARROWEST_COLUMN = 480
_ONE_LINE = 560  # wide enough for a name and a stack side by side
_WIDE = 800
_FOOTER = 40


def stack_rows(
    rows: Sequence[Row],
    view: TournamentView,
    note: Callable[[StandingView], str],
    follow: Follow | None = None,
) -> Scene:
    """With `follow`, the row of anyone at a table in play is a target."""
    # With a layer each and the leader uppermost, a climber passes cleanly over the rows that it overtakes.
    for row in reversed(rows):
        yield from _stack_row(row, format_of(view).live_figure(row.standing), note(row.standing))
        yield Layer()
    for row in rows:
        if follow and row.standing.round is not None:
            player = row.standing.player.id
            yield Target(f"follow:{player}", row.rect, partial(follow, player))


def stack_list(
    rect: Rect,
    view: TournamentView,
    standings: Sequence[StandingView],
    total: int,
    mine: StandingView | None,
    note: Callable[[StandingView], str],
    follow: Follow | None = None,
) -> Scene:
    """As many of `total` as fit, in as few columns as will hold them, and with `mine` among them."""
    most_across = max(int(rect.width // _NARROWEST_COLUMN), 1)
    if total > min(_most_down(rect) * most_across, len(standings)):
        footer, rect = rect.cut_bottom(_FOOTER)
    else:
        footer = None
    shown = listed(standings, mine, _most_down(rect) * most_across)
    if not shown:
        return
    across = -(-len(shown) // _most_down(rect))
    down = -(-len(shown) // across)
    pitch = min((rect.height + ROW_GAP) // down, TALLEST_ROW + ROW_GAP)
    grid = rect.centred(min(rect.width, 1100 * across), pitch * down - ROW_GAP)
    cells = [
        Rect(column.x, column.y + pitch * line, column.width // 1, pitch - ROW_GAP)
        for column, line in product(grid.columns(across, theme.GAP), range(down))
    ]
    viewer = mine.player.id if mine else None
    rows = [Row(each, cell, each.player.id == viewer) for each, cell in zip(shown, cells, strict=False)]
    yield from stack_rows(rows, view, note, follow)
    if footer and total > len(shown):
        yield Label(more_text(total - len(shown)), footer, theme.BODY, theme.TEXT_SOFT)


def _most_down(rect: Rect) -> int:
    return max(int((rect.height + ROW_GAP) // (_SHORTEST_ROW + ROW_GAP)), 1)


@remembered
def _stack_row(row: Row, stack: str, note: str) -> Scene:
    standing, body = row.standing, beside_place(row.rect)
    is_out = standing.state == "eliminated"
    ink = theme.GOOD if standing.state == "waiting" else theme.TEXT_SOFT
    yield from plate_and_place(row)
    if row.rect.width >= _ONE_LINE:
        type_ = theme.HEADING
        figure, name = body.cut_right(text_width(stack, type_) + 2, 12)
        words, name = (
            name.centred(name.width, min(name.height - 12, 84)).cut_bottom(26) if note else (name, name)
        )
    else:
        type_ = theme.LARGE if row.rect.height >= _SHORTEST_ROW else theme.BODY_BOLD
        lower, name = (
            body.inset(0, 2).centred(body.width, min(body.height - 4, 80)).cut_bottom(type_.size + 4)
        )
        figure, words = lower.cut_right(text_width(stack, type_) + 2, 8)
    larger = [theme.HEADING] if row.rect.width >= _WIDE and name.height >= theme.HEADING.size + 8 else []
    yield from name_and_tag(row, name, *larger)
    if note:
        small = largest_fitting(note, words.width, theme.SMALL_BOLD, theme.TINY)
        yield sliding_text(note, words, small, ink, "left", row.motion("note"))
    if stack:
        colour = theme.TEXT_SOFT if is_out else theme.ACCENT
        yield sliding_text(stack, figure, type_, colour, "right", row.motion("stack"))
