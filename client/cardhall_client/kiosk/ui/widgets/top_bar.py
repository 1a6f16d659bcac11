"""The strip above every signed-in screen: the way back, who is playing, their chips, and the way out."""

from collections.abc import Callable

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.kiosk.ui.widgets.reactions import reaction_picture
from cardhall_client.text.words import _, chips_text

NEWS_WIDTH = 440
_EMBLEM = 28


def top_bar(
    rect: Rect,
    title: str,
    name: str,
    chips: int,
    *,
    back: Action | None,
    settings: Action | None,
    done: Action,
    emblem: str = "",
    choose_emblem: Action | None = None,
    react: Action | None = None,
    news: Callable[[Rect], Scene] | None = None,
    bulletin: Callable[[Rect], Scene] | None = None,
) -> Scene:
    yield Panel(rect, theme.PANEL_SOLID, None, radius=0, fill_below=theme.NIGHT)
    yield Panel(rect.cut_bottom(2)[0], theme.faded(theme.ACCENT, 150), None, radius=0)
    row = rect.inset(20, (rect.height - theme.TARGET) / 2).moved(0, -1)
    if back:
        place, row = row.cut_left(136, 12)
        yield from button("back", _("‹ Back"), place, back, "quiet", escape=True)
    place, row = row.cut_right(160, 12)
    yield from button("done", _("I'm done"), place, done, "quiet")
    place, row = row.cut_right(150, 24)
    yield from button("settings", _("Settings"), place, settings, "quiet")

    balance = _("{chips} chips").format(chips=chips_text(chips))
    name_width = text_width(name, theme.SMALL) + 1.25 * _EMBLEM + 1
    place, row = row.cut_right(max(name_width, text_width(balance, theme.BODY_BOLD)), 12)
    upper, lower = place.cut_top(30)
    mark, upper = emblem_before(emblem, upper.cut_right(name_width)[0], _EMBLEM)
    yield mark
    yield Label(name, upper, theme.SMALL, theme.TEXT, "right")
    yield Label(balance, lower, theme.BODY_BOLD, theme.ACCENT, "right")
    if choose_emblem:
        yield Target("my_emblem", place, choose_emblem)
    if react:
        place, row = row.cut_right(theme.TARGET, 8)
        yield reaction_picture("laugh", place.inset(8))
        yield Target("react", place, react, radius=theme.TARGET / 2)
    if news:
        place, row = row.cut_right(min(row.width / 2 if bulletin else row.width, NEWS_WIDTH))
        yield from news(place)
    if bulletin:
        yield from bulletin(row.inset(0, -6)._replace(width=row.width - 12))
        return
    row = row.inset(8, 0)
    if news and text_width(title, theme.SMALL_BOLD) > row.width:
        return
    yield fitted(title, row, (theme.SUBHEADING, theme.SMALL_BOLD), theme.TEXT, "left")
