"""After a solo win: its time and moves against the bests, and any badges that it earned."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.badges import rosette
from cardhall_client.text.badges import BadgeText, earned_badges
from cardhall_client.text.wins import Figure, Row, WinReport
from cardhall_client.text.words import _, ngettext

_NARROWEST, _WIDEST = 500, 650
_TABLE_HEIGHT = 400
_NOTE_HEIGHT = 64
_BADGE_HEIGHT = 64
_BADGES_HEADING = 52


def share_with_the_wreath(area: Rect, report: WinReport, new_badges: tuple[str, ...]) -> tuple[Rect, Rect]:
    """Room for the panel, and the rest."""
    if area.is_portrait:
        height = _height(report, -(-len(new_badges) // 2)) + 2 * theme.MARGIN
        return area.centred(area.width, min(area.height, area.width + height)).cut_bottom(height)
    width = min(area.width - 2 * theme.MARGIN, area.height + _WIDEST)
    return area.centred(width, area.height).cut_right(max(width - area.height, _NARROWEST))


@remembered
def win_panel(room: Rect, report: WinReport, new_badges: tuple[str, ...]) -> Scene:
    badges, note = earned_badges(new_badges), report.note
    across = 1 if len(badges) < 4 and room.is_portrait else 2
    down = -(-len(badges) // across)
    rect = room.centred(min(room.width, _WIDEST), _height(report, down))
    yield Panel(rect, theme.PANEL_SOLID, theme.faded(theme.ACCENT, 150), radius=24, shadow=True)
    table, rest = rect.inset(24, 20).cut_top(_TABLE_HEIGHT)
    yield from _table(table, report)
    if note:
        words, rest = rest.cut_top(_NOTE_HEIGHT)
        yield Label(note, words, theme.SMALL, theme.TEXT_SOFT)
    if badges:
        heading, rest = rest.cut_top(_BADGES_HEADING)
        yield Label(
            ngettext("A new badge", "New badges", len(badges)), heading, theme.BODY_BOLD, theme.ACCENT
        )
        for badge, cell in zip(badges, rest.grid(down, across), strict=False):
            yield from _badge(cell, badge, alone=across == 1)


def _height(report: WinReport, rows_of_badges: int) -> int:
    badges = rows_of_badges and _BADGES_HEADING + _BADGE_HEIGHT * rows_of_badges
    return _TABLE_HEIGHT + _NOTE_HEIGHT * bool(report.note) + badges + 40


def _table(rect: Rect, report: WinReport) -> Scene:
    verdict, rest = rect.cut_top(72)
    yield fitted(report.verdict, verdict, (theme.HEADING, theme.SUBHEADING, theme.BODY_BOLD), theme.ACCENT)
    heads, rest = rest.cut_top(40)
    for text, cell in zip((_("Time"), _("Moves")), _cells(heads)[1:], strict=True):
        yield fitted(text, cell, (theme.SMALL, theme.TINY), theme.TEXT_SOFT)
    this, *bests = rest.rows(len(report.rows))
    yield Panel(this.inset(-10, 4), theme.BUTTON, None)
    yield from _row(this, report.rows[0], theme.HEADING)
    for row, line in zip(report.rows[1:], bests, strict=True):
        yield from _row(line, row, theme.LARGE)


def _cells(row: Rect) -> list[Rect]:
    caption, figures = row.cut_left(row.width * 0.32)
    return [caption.inset(4, 0), *figures.columns(2, 8)]


def _row(rect: Rect, row: Row, type_: theme.Type) -> Scene:
    caption, time, moves = _cells(rect)
    yield Label(row.caption, caption, theme.SMALL_BOLD, align="left")
    yield from _figure(time, row.time, type_)
    yield from _figure(moves, row.moves, type_)


def _figure(rect: Rect, figure: Figure, type_: theme.Type) -> Scene:
    """A best that has just been beaten is struck through."""
    if figure.holder:
        rect, holder = rect.centred(rect.width, 92).cut_top(46)
        yield Label(figure.holder, holder, theme.TINY, theme.TEXT_SOFT)
    yield Label(figure.text, rect, type_, theme.TEXT_SOFT if figure.is_beaten else theme.TEXT)
    if figure.is_beaten:
        yield Panel(rect.centred(text_width(figure.text, type_) + 14, 3), theme.ACCENT, None, radius=1)


def _badge(rect: Rect, badge: BadgeText, *, alone: bool) -> Scene:
    picture, words = rect.inset(0, 2).cut_left(_BADGE_HEIGHT - 4, 10)
    yield rosette(badge, picture)
    yield Label(badge.name, words, theme.BODY_BOLD if alone else theme.SMALL_BOLD, align="left")
