"""The next tournament, in the top bar, where it can cover nothing and moves no control."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text.formats import event_name, format_of, hosted_title
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import Announcement


def banner(rect: Rect, event: Announcement, left_s: float, join: Action) -> Scene:
    yield Panel(rect, theme.faded(theme.ACCENT, 30), theme.ACCENT, edge_width=1.5 if event.entered else 3)
    upper, lower = rect.inset(10, 4).rows(2)
    title = format_of(event).title(event.name) if event.name else event_name(event)
    if event.name and text_width(title, theme.TINY) > upper.width:
        title = event.name
    if event.host:
        title, room = hosted_title(event), upper.width - 1.25 * upper.height
        title = title if text_width(title, theme.TINY) <= room else event.host.name
        width = min(text_width(title, theme.SMALL_BOLD) + 1, room) + 1.25 * upper.height
        mark, upper = emblem_before(event.host.emblem, upper.centred(width, upper.height), upper.height)
        yield mark
    yield fitted(title, upper, (theme.SMALL_BOLD, theme.TINY))
    text = _("You are in · starts in {time}") if event.entered else _("Tap to join · starts in {time}")
    text = text.format(time=countdown_text(left_s))
    if text_width(text, theme.TINY) > lower.width:
        text = f"{_('You are in') if event.entered else _('Join')} · {countdown_text(left_s)}"
    yield fitted(text, lower, (theme.SMALL_BOLD, theme.TINY), theme.ACCENT)
    if not event.entered:
        yield Target("join_next", rect, join, shortcut="j")
