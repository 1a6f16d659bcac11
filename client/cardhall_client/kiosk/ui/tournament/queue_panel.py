"""Along the foot of a wall: who is called to which kiosk, and who is next."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text import turns as wording
from cardhall_client.text.players import player_name
from cardhall_client.text.tournaments import more_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views.turns import CallView, QueueView, TurnsView

_HEIGHT = 200
_ROOM_FOR_A_NOTE = 700
_CALLS, _NEXT = 8, 3


def panel_height(canvas: Rect) -> float:
    return 2 * _HEIGHT if canvas.is_portrait else _HEIGHT


@remembered
def queue_panel(rect: Rect, turns: TurnsView, queue: QueueView) -> Scene:
    yield Panel(rect, theme.NIGHT, theme.faded(theme.ACCENT, 150), radius=0)
    inner = rect.inset(theme.MARGIN, 12)
    is_stacked = rect.height > _HEIGHT
    waiting, calls = inner.cut_bottom(_HEIGHT - 24, 24) if is_stacked else inner.cut_right(600, theme.MARGIN)
    if shown := wording.calls_to_show(turns):
        yield from _calls(calls if queue.waiting else inner, shown)
    else:
        heading, note = calls.rows(2)
        yield fitted(wording.queue_heading(queue), heading, (theme.TITLE, theme.HEADING), theme.ACCENT)
        yield fitted(wording.queue_note(queue), note, (theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD))
    if queue.waiting:
        yield from _next(waiting, queue)


def _calls(rect: Rect, calls: list[CallView]) -> Scene:
    count = min(len(calls), _CALLS)
    cells = rect.grid(count, 1, 8) if count <= 2 else rect.grid((count + 1) // 2, 2, 8)
    if len(calls) > _CALLS:
        yield Label(more_text(len(calls) - _CALLS + 1), cells.pop(), theme.LARGE)
    for call, cell in zip(calls, cells, strict=False):
        is_due = call.left_ms is not None
        yield Panel(cell, theme.ACCENT_BUTTON if is_due else theme.PANEL_SOLID, None)
        words, ink = cell.inset(20, 0), theme.INK if is_due else theme.TEXT_SOFT
        if (note := wording.call_note(call)) and cell.width >= _ROOM_FOR_A_NOTE:
            tag, words = words.cut_right(160, 8)
            yield Label(note, tag, theme.SMALL_BOLD, ink)
        mark, words = emblem_before(call.player.emblem, words, min(cell.height - 8, 56))
        yield mark
        types = theme.TITLE, theme.HEADING, theme.SUBHEADING, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
        yield fitted(wording.call_text(call), words, types, ink)


def _next(rect: Rect, queue: QueueView) -> Scene:
    heading, rest = rect.cut_top(36, 2)
    caption, others = heading.cut_left(170)
    yield Label(_("Next up"), caption, theme.BODY_BOLD, theme.ACCENT, "left")
    if (more := queue.waiting_count - _NEXT) > 0:
        text = _("{more}, the last in {time}").format(
            more=more_text(more), time=wording.length_text(queue.last_wait_ms)
        )
        yield fitted(text, others, (theme.SMALL, theme.TINY), theme.TEXT_SOFT, "right")
    for each, row in zip(queue.waiting, rest.rows(_NEXT), strict=False):
        wait, name = row.cut_right(250, 8)
        mark, name = emblem_before(each.player.emblem, name, 34)
        yield mark
        yield fitted(
            player_name(each.player), name, (theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD), align="left"
        )
        yield fitted(
            wording.wait_text(each.wait_ms), wait, (theme.BODY, theme.SMALL), theme.TEXT_SOFT, "right"
        )
