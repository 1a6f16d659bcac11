"""The frame that each section of the player's page sits in."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted

_HEADING_HEIGHT = 48


def frame(rect: Rect, title: str) -> Scene:
    yield Panel(rect, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
    box = heading(rect)
    yield fitted(title, box, (theme.SUBHEADING, theme.BODY_BOLD, theme.SMALL_BOLD), theme.ACCENT, "left")


def heading(rect: Rect) -> Rect:
    return rect.inset(22, 14).cut_top(_HEADING_HEIGHT)[0]


def body(rect: Rect) -> Rect:
    return rect.inset(22, 14).cut_top(_HEADING_HEIGHT, 6)[1]
