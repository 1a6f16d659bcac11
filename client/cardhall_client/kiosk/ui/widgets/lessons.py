"""How to play, as lessons: a few real cards that act a rule out, with a title and a sentence."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.outlines import path
from cardhall_client.art.theme import Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas, paint_slot
from cardhall_client.kiosk.ui.scene import Art, Label, Panel, Picture, PlayingCard, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, text_height
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.dialogs import pill, sheet, sheet_body
from cardhall_client.text.words import _
from cardhall_shared.cards import Card

THEN = None  # an arrow between figures

# In card widths.
_STEP_ACROSS = 0.5
_STEP_DOWN = 0.32
_ARROW = 0.4
_GAP = 0.24
_MARK = 0.46
_TALLEST = ASPECT + 2 * _STEP_DOWN

_TITLE_HEIGHT = 36
_LEFT_BEHIND = (168, 174, 170, 255)


class Figure(NamedTuple):
    cards: str  # as in records, or `back`, or `space` for an empty pile
    piled: bool = False
    lifted: int = 0  # how many of its last cards are ringed
    allowed: bool | None = None  # a tick or a cross
    caption: str = ""


class Lesson(NamedTuple):
    title: str
    text: str
    figures: tuple[Figure | None, ...]


def lesson_sheet(area: Rect, title: str, lessons: Sequence[Lesson], footnote: str, close: Action) -> Scene:
    rect = area.centred(1030, 1380) if area.is_portrait else area.centred(1390, 960)
    yield from sheet(rect, title)
    footer, body = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT + 12, theme.GAP)
    yield from lesson_grid(body, lessons, across=2 if area.is_portrait else 3, card_width=80)
    place, note = footer.cut_right(240, theme.MARGIN)
    yield Label(footnote, note, _fitting([footnote], note, theme.SMALL, theme.TINY), theme.ACCENT, "left")
    place = place.centred(place.width, theme.BUTTON_HEIGHT)
    yield from button("close", _("Got it"), place, close, "primary", escape=True)


def lesson_grid(rect: Rect, lessons: Sequence[Lesson], across: int, card_width: int) -> Scene:
    cells = rect.grid(math.ceil(len(lessons) / across), across, theme.GAP)
    parts = [_parts(cell, card_width) for cell in cells]
    type_ = _fitting([lesson.text for lesson in lessons], parts[0][2], theme.BODY, theme.SMALL, theme.TINY)
    for lesson, cell, (picture, title, words) in zip(lessons, cells, parts, strict=False):
        yield Panel(cell, theme.mixed(theme.PANEL_SOLID, theme.BUTTON, 0.3))
        yield from _picture(lesson, picture, card_width)
        yield fitted(lesson.title, title, (theme.BODY_BOLD, theme.SMALL_BOLD), theme.ACCENT)
        height = min(text_height(lesson.text, type_, words.width), words.height)
        yield Label(lesson.text, words._replace(height=height), type_)


def _parts(cell: Rect, card_width: int) -> tuple[Rect, Rect, Rect]:
    picture, rest = cell.inset(12, 0).cut_top(_TALLEST * card_width + 24)
    title, words = rest.cut_top(_TITLE_HEIGHT)
    return picture, title, words.cut_bottom(6)[1]


def _fitting(texts: Sequence[str], rect: Rect, *types: Type) -> Type:
    """One size for them all, in whichever language."""
    fitting = (t for t in types if all(text_height(text, t, rect.width) <= rect.height for text in texts))
    return next(fitting, types[-1])


def _picture(lesson: Lesson, rect: Rect, card_width: int) -> Scene:
    sizes = [_size(figure) if figure else (_ARROW, _ARROW) for figure in lesson.figures]
    x = rect.centre.x - card_width * (sum(width + _GAP for width, _height in sizes) - _GAP) / 2
    for figure, (width, height) in zip(lesson.figures, sizes, strict=True):
        place = rect.centred(width * card_width, height * card_width)._replace(x=x).moved(0, 4)
        if figure is None:
            yield Picture(Art(_arrow), place, tint=theme.TEXT_SOFT)
        else:
            yield from _figure(figure, place, card_width)
        x += (width + _GAP) * card_width


def _size(figure: Figure) -> tuple[float, float]:
    steps = len(figure.cards.split()) - 1
    return (1, ASPECT + steps * _STEP_DOWN) if figure.piled else (1 + steps * _STEP_ACROSS, ASPECT)


def _figure(figure: Figure, rect: Rect, width: int) -> Scene:
    dx, dy = (0, _STEP_DOWN * width) if figure.piled else (_STEP_ACROSS * width, 0)
    faces = figure.cards.split()
    places = [Rect(rect.x + n * dx, rect.y + n * dy, width, width * ASPECT) for n in range(len(faces))]
    for depth, (face, place) in enumerate(zip(faces, places, strict=True)):
        tint = _LEFT_BEHIND if figure.lifted and depth < len(faces) - figure.lifted else theme.WHITE
        space = Art(paint_slot, ("K",))
        yield Picture(space, place) if face == "space" else PlayingCard(Card(face), place, tint=tint)
    if figure.lifted:
        first = places[-figure.lifted]
        run = first._replace(width=rect.right - first.x, height=rect.bottom - first.y)
        edge = theme.BAD if figure.allowed is False else theme.ACCENT
        yield Panel(run.inset(-3), theme.CLEAR, edge, radius=9, edge_width=4)
    if figure.allowed is not None:
        mark = Rect.around((rect.right - 8, rect.bottom - 10), _MARK * width, _MARK * width)
        yield Picture(Art(_mark, (figure.allowed,)), mark)
    if figure.caption:
        yield from pill(figure.caption, rect.centre._replace(y=rect.bottom + 6), theme.TINY, fill=theme.NIGHT)


def _arrow(width: int, height: int) -> Image:
    canvas = PillowCanvas((width, height), 100)
    canvas.shape(path("M 0 38 L 50 38 L 50 10 L 100 50 L 50 90 L 50 62 L 0 62"), theme.WHITE)
    return canvas.finish()


def _mark(width: int, height: int, allowed: bool) -> Image:
    canvas = PillowCanvas((width, height), 100)
    canvas.disc((50, 50), 49, theme.GOOD if allowed else theme.DANGER, theme.WHITE, 5)
    for stroke in ["M 26 52 L 44 70 L 75 33"] if allowed else ["M 31 31 L 69 69", "M 69 31 L 31 69"]:
        canvas.line(path(stroke), theme.INK if allowed else theme.WHITE, 12)
    return canvas.finish()
