"""The dim padlock that leads to the staff menu."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Panel, Scene, Target
from cardhall_client.kiosk.ui.widgets.buttons import Action


def padlock(rect: Rect, action: Action) -> Scene:
    shackle, body = rect.centred(20, 28).moved(0, -4), rect.centred(30, 22).moved(0, 7)
    yield Panel(shackle, theme.CLEAR, theme.TEXT_OFF, radius=10, edge_width=3.5)
    yield Panel(body, theme.TEXT_OFF, None, radius=5)
    yield Panel(body.centred(4, 9), theme.NIGHT, None, radius=2)
    yield Target("staff", rect, action, shortcut="s")
