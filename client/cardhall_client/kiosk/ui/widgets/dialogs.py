"""What appears over a screen: dialogs, which take all input, and toasts, which take none."""

from collections.abc import Sequence
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Layer, Panel, Scene, Veil
from cardhall_client.kiosk.ui.typesetting import text_height, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button

PADDING = 44
HEADING_HEIGHT = 60


class Answer(NamedTuple):
    name: str
    text: str
    action: Action
    look: Look = "plain"


def sheet(rect: Rect, title: str) -> Scene:
    """An empty dialog. Fill `sheet_body(rect)`."""
    yield Veil()
    yield Panel(rect, theme.PANEL_SOLID, theme.faded(theme.ACCENT, 150), radius=24, shadow=True)
    yield Label(title, rect.inset(PADDING, 32).cut_top(HEADING_HEIGHT)[0], theme.HEADING, theme.ACCENT)


def sheet_body(rect: Rect) -> Rect:
    return rect.inset(PADDING).cut_top(HEADING_HEIGHT, 8)[1]


def dialog(area: Rect, title: str, text: str, answers: Sequence[Answer] = ()) -> Scene:
    """A question or a notice. The first answer is the safe one: it has the focus, and Escape takes it."""
    width = min(max(820, 300 * len(answers) + 2 * PADDING), area.width - 2 * theme.MARGIN)
    height = text_height(text, theme.BODY, width - 2 * PADDING)
    footer = theme.BUTTON_HEIGHT + 32 if answers else 0
    rect = area.centred(width, 2 * PADDING + HEADING_HEIGHT + 8 + height + footer)
    yield from sheet(rect, title)
    body = sheet_body(rect)
    yield Label(text, body.cut_top(height)[0])
    cells = body.cut_bottom(theme.BUTTON_HEIGHT)[0].columns(len(answers), theme.GAP)
    for answer, cell in zip(answers, cells, strict=True):
        safe = answer is answers[0]
        yield from button(
            answer.name, answer.text, cell, answer.action, answer.look, preferred=safe, escape=safe
        )


def toast(area: Rect, text: str) -> Scene:
    """A few words along the top of `area`."""
    width = min(text_width(text, theme.BODY_BOLD) + 1, area.width - 64)
    rect = Rect(area.centre.x - width / 2, area.y + 16, width, text_height(text, theme.BODY_BOLD, width))
    yield Layer()
    yield Panel(rect.inset(-32, -16), theme.TEXT, theme.ACCENT, edge_width=3, shadow=True)
    yield Label(text, rect, theme.BODY_BOLD, theme.INK)


def pill(
    text: str,
    centre: Point,
    type_: Type = theme.SMALL_BOLD,
    ink: Colour = theme.TEXT,
    fill: Colour = theme.PANEL,
    edge: Colour | None = theme.PANEL_EDGE,
) -> Scene:
    """A lozenge just large enough for its text."""
    height = round(type_.size * 1.45)
    rect = Rect.around(centre, max(text_width(text, type_) + type_.size * 0.9, height), height)
    yield Panel(rect, fill, edge, radius=height / 2)
    yield Label(text, rect, type_, ink)
