"""A player's badges: a row of them on their page, which opens a sheet of how each is earned."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, text_height
from cardhall_client.kiosk.ui.widgets.badges import rosette
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.dialogs import sheet, sheet_body
from cardhall_client.text.badges import BadgeText, badge_count, every_badge
from cardhall_client.text.words import _

ROW_HEIGHT = 140


def badge_row(rect: Rect, earned: Sequence[str], open_sheet: Action) -> Scene:
    yield from section.frame(rect, _("Badges"))
    text = f"{badge_count(earned)} ›"
    yield Label(text, section.heading(rect), theme.SMALL, theme.TEXT_SOFT, "right")
    badges = every_badge(earned)
    for badge, cell in zip(badges, section.body(rect).columns(len(badges), 2), strict=True):
        yield rosette(badge, cell)
    yield Target("badges", rect, open_sheet, radius=24)


def badge_sheet(area: Rect, earned: Sequence[str], close: Action) -> Scene:
    rect = area.centred(1030, 1280) if area.is_portrait else area.centred(1390, 940)
    yield from sheet(rect, _("Badges"))
    footer, body = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
    cells = body.grid(6, 2, 12) if area.is_portrait else body.grid(4, 3, 12)
    for badge, cell in zip(every_badge(earned), cells, strict=True):
        yield from _explained(cell, badge)
    place, count = footer.cut_right(240, theme.MARGIN)
    yield Label(badge_count(earned), count, theme.BODY_BOLD, theme.ACCENT, "left")
    yield from button("close", _("Close"), place, close, "primary", escape=True)


def _explained(rect: Rect, badge: BadgeText) -> Scene:
    yield Panel(rect, theme.mixed(theme.PANEL_SOLID, theme.BUTTON, 0.5 if badge.earned else 0.1))
    picture, words = rect.inset(12, 6).cut_left(96, 12)
    yield rosette(badge, picture)
    height = min(text_height(badge.feat, theme.SMALL, words.width), words.height - 36)
    name, feat = words.centred(words.width, 36 + height).cut_top(36)
    ink = theme.ACCENT if badge.earned else theme.TEXT
    yield fitted(badge.name, name, (theme.BODY_BOLD, theme.SMALL_BOLD), ink, "left")
    yield Label(badge.feat, feat, theme.SMALL, theme.TEXT_SOFT, "left")
