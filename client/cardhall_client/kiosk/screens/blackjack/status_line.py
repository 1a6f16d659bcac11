"""The line under the table, with a smaller one beneath it and the clock beside it."""

from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.screens.blackjack.plan import Sizes
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.typesetting import LINE_HEIGHT, largest_fitting, text_width, wrapped
from cardhall_client.kiosk.ui.widgets.countdown import ring

BADGE_ROOM = 8  # with the space above a line, enough for what hangs under the middle seat


class Status(NamedTuple):
    text: str
    colour: Colour = theme.TEXT
    detail: str = ""


def status_line(rect: Rect, sizes: Sizes, message: Status, clock_s: tuple[float, float] | None) -> Scene:
    diameter = sizes.major.size + 34
    labels = _labels(rect.inset(diameter + theme.GAP if clock_s else 0, 0), sizes, message)
    yield from labels
    if clock_s:
        width = max(min(text_width(label.text, label.type), label.rect.width) for label in labels)
        centre = (rect.centre.x - width / 2 - theme.GAP - diameter / 2, rect.centre.y)
        yield from ring(Rect.around(centre, diameter, diameter), *clock_s, sizes.major)


def _labels(room: Rect, sizes: Sizes, message: Status) -> list[Label]:
    text, colour, detail = message
    lower_room = room.cut_top(BADGE_ROOM)[1]
    if detail:
        upper, lower = lower_room.inset(0, 4).cut_top(34)
        major = largest_fitting(text, room.width, theme.BODY_BOLD, theme.SMALL_BOLD)
        minor = largest_fitting(detail, room.width, theme.SMALL, theme.TINY)
        if _fits(text, major, upper) and _fits(detail, minor, lower):
            return [Label(text, upper, major, colour), Label(detail, lower, minor, theme.TEXT_SOFT)]
        text = f"{text}  {detail}"
    type_ = largest_fitting(text, room.width, sizes.message, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
    if text_width(text, type_) <= room.width:
        return [Label(text, room, type_, colour)]
    if _fits(text, type_, lower_room):
        return [Label(text, lower_room, type_, colour)]
    return [Label(text, lower_room if _fits(text, theme.TINY, lower_room) else room, theme.TINY, colour)]


def _fits(text: str, type_: Type, rect: Rect) -> bool:
    lines = len(wrapped(text, type_, rect.width))
    return lines == 1 or lines * type_.size * LINE_HEIGHT <= rect.height
