"""One line for an event that is not yet open for entry."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.text.formats import format_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import ComingEvent


def coming_listing(rect: Rect, event: ComingEvent, *, large: bool = False) -> Scene:
    days = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
    major, minor = (theme.LARGE, theme.BODY) if large else (theme.SMALL_BOLD, theme.SMALL)
    when = _("{day} {time}").format(day=days[event.weekday], time=event.time)
    time, words = rect.inset(0, rect.height / 20).cut_left(text_width("MMM 00:00", major), 8)
    name, terms = words.rows(2)
    yield Label(when, time._replace(height=name.height), major, theme.ACCENT, "left")
    yield fitted(event.name, name, (major, theme.TINY), align="left")
    format_ = format_of(event)
    text = format_.title(format_.rules_name(event.preset))
    yield fitted(text, terms, (minor, theme.TINY), theme.TEXT_SOFT, "left")
