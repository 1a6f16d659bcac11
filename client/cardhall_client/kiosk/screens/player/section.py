"""The frame that each section of the player's page sits in."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting

_HEADING_HEIGHT = 48


def frame(rect: Rect, title: str) -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    box = heading(rect)
    type_ = largest_fitting(title, box.width, theme.SUBHEADING, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield Label(title, box, type_, theme.ACCENT, "left")


def heading(rect: Rect) -> Rect:
    return rect.inset(22, 14).cut_top(_HEADING_HEIGHT)[0]


def body(rect: Rect) -> Rect:
    return rect.inset(22, 14).cut_top(_HEADING_HEIGHT, 6)[1]


def net_colour(net: int) -> theme.Colour:
    return theme.GOOD if net > 0 else theme.BAD if net < 0 else theme.TEXT_SOFT
