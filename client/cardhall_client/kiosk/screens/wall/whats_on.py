"""Draws what is on."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.text.whats_on import Listing
from cardhall_client.text.words import _

_ROW_HEIGHT = 156


def whats_on_slide(rect: Rect, listed: list[Listing]) -> Scene:
    sheet = rect.centred(min(rect.width, 1500), 130 + len(listed) * (_ROW_HEIGHT + theme.GAP))
    title, rest = sheet.cut_top(130, theme.GAP)
    yield Label(_("What's on"), title, theme.TITLE)
    for listing, row in zip(listed, rest.rows(len(listed), theme.GAP), strict=True):
        edge = theme.ACCENT if listing.is_open else theme.PANEL_EDGE
        yield Panel(row, edge=edge, radius=24, edge_width=3)
        when, what = row.inset(36, 12).cut_right(280, theme.GAP)
        caption, time = when.cut_top(44)
        yield Label(listing.caption, caption, theme.BODY_BOLD, theme.TEXT_SOFT, "right")
        yield Label(listing.time, time, theme.TITLE, theme.ACCENT, "right")
        terms, name = what.cut_bottom(48)
        yield fitted(listing.name, name, (theme.TITLE, theme.HEADING, theme.BODY_BOLD), align="left")
        type_ = largest_fitting(listing.terms, terms.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
        yield Label(listing.terms, terms, type_, theme.TEXT_SOFT, "left")
