"""One leaderboard, and a slide of them for the attract loop and the wall."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text.players import (
    BoardRow,
    board_rows,
    leaderboard_captions,
    period_name,
    what_it_takes,
)
from cardhall_client.text.whats_on import leader_pages
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.views import Leaderboard, LobbyView


def leaderboard(rect: Rect, board: Leaderboard, viewer: str = "") -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    roomy = rect.width > 600 and rect.height > 480
    heading, rest = rect.inset(24, 18).cut_top(60 if roomy else 48)
    measure, rest = rest.cut_top(32, 10)
    title, unit = leaderboard_captions(board)
    largest = theme.HEADING if roomy else theme.SUBHEADING
    yield fitted(title, heading, (largest, theme.BODY_BOLD), theme.ACCENT, "left")
    yield Label(unit, measure, theme.SMALL, theme.TEXT_SOFT, "left")
    if not (rows := board_rows(board)):
        yield Label(what_it_takes(board.contest), rest, theme.BODY, theme.TEXT_SOFT)
    for leader, row in zip(rows, rest.rows(limits.LISTED_LEADERS, 6), strict=False):
        yield from _row(row, leader, theme.LARGE if roomy else theme.BODY_BOLD, viewer in leader.names)


def _row(rect: Rect, leader: BoardRow, type_: theme.Type, mine: bool) -> Scene:
    if mine:
        yield Panel(rect.inset(-10, 0), theme.BUTTON, theme.ACCENT, radius=12)
    badge, rest = rect.cut_left(type_.size + 8, 12)
    ink, fill = (theme.INK, theme.ACCENT) if leader.place == 1 else (theme.TEXT, theme.CLEAR)
    place_type = theme.BODY_BOLD if type_ is theme.LARGE else theme.SMALL_BOLD
    yield from pill(str(leader.place), badge.centre, place_type, ink, fill, theme.faded(theme.ACCENT, 150))
    figure, name = rest.cut_right(text_width(leader.value, type_), 12)
    if leader.emblem:
        picture, name = emblem_before(leader.emblem, name, type_.size + 6)
        yield picture
    text = ", ".join(leader.names)
    if leader.how_many and not 0 < text_width(text, theme.TINY) <= name.width:
        text = leader.how_many
    yield fitted(text, name, (type_, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY), align="left")
    yield Label(leader.value, figure, type_, theme.ACCENT, "right")


def leaders_slide(rect: Rect, lobby: LobbyView, turn: int) -> Scene:
    """Two boards of one period. Each turn of the loop shows the next two."""
    pages = leader_pages(lobby)
    boards = pages[turn % len(pages)]
    across, down = (1, len(boards)) if rect.is_portrait else (len(boards), 1)
    title, rest = rect.centred(min(rect.width, 700 * across), 150 + 540 * down).cut_top(130, 20)
    text = _("Leaders · {period}").format(period=period_name(boards[0].period))
    yield Label(text, title.centred(rect.width, title.height), theme.TITLE)
    cells = rest.grid(down, across, theme.MARGIN)
    for board, cell in zip(boards, cells, strict=True):
        yield from leaderboard(cell, board)
