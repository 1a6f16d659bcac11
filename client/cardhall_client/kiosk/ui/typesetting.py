"""Measures and breaks text without a window, in the fonts that the stage draws with."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import pairwise

from PIL import ImageFont

from cardhall_client.art.theme import TEXT, Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Align, Label
from cardhall_client.kiosk.ui.shaping import continuing, shape
from cardhall_shared.screen_text import is_plain, line_breaks

LINE_HEIGHT = 1.28

_MEASURING_SIZE = 512


@cache
def font_file(face: str) -> str:
    # Arcade's own fonts look the same on every machine.
    return str(distribution("arcade").locate_file(f"arcade/resources/system/fonts/ttf/Liberation/{face}.ttf"))


@lru_cache(maxsize=32)
def font(face: str, size_px: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(face), size_px, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _advance_em(face: str, letter: str) -> float:
    return font(face, _MEASURING_SIZE).getlength(letter) / _MEASURING_SIZE


def advance(letter: str, type_: Type) -> float:
    return _advance_em(type_.face, letter) * type_.size


@lru_cache(maxsize=2048)
def text_width(text: str, type_: Type) -> float:
    if is_plain(text):
        return sum(advance(letter, type_) for letter in text)
    return shape(text, font_file(type_.face)).width_em * type_.size


def shortened(text: str, type_: Type, width: float) -> str:
    if text_width(text, type_) <= width + 0.5:
        return text
    while text and text_width(text + "…", type_) > width:
        text = text[:-1].rstrip()
    return text + "…"


def wrapped(text: str, type_: Type, width: float) -> list[str]:
    return [line for paragraph in text.split("\n") for line in _lines(paragraph, type_, width)]


def _lines(paragraph: str, type_: Type, width: float) -> Iterator[str]:
    start = 0
    for (stop, resume), (next_stop, _resume) in pairwise(line_breaks(paragraph)):
        if text_width(paragraph[start:next_stop], type_) > width + 0.5:
            yield _line(paragraph, start, stop)
            start = resume
    yield _line(paragraph, start, len(paragraph))


def _line(paragraph: str, start: int, stop: int) -> str:
    line = paragraph[start:stop]
    return line if is_plain(paragraph) else continuing(paragraph[:start], line)


def text_height(text: str, type_: Type, width: float) -> float:
    return len(wrapped(text, type_, width)) * type_.size * LINE_HEIGHT


def lines_within(text: str, type_: Type, width: float, height: float) -> list[str]:
    """Wrap to as many lines as fit, and end the last with an ellipsis if there was more."""
    room = max(1, int(height / (type_.size * LINE_HEIGHT) + 0.01))
    lines = wrapped(text, type_, width)
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return [shortened(line, type_, width) for line in lines]


def largest_fitting(text: str, width: float, *types: Type) -> Type:
    """The first of `types` in which the text fits on a line, or else the last."""
    return next((type_ for type_ in types if text_width(text, type_) <= width), types[-1])


def fitted(
    text: str, rect: Rect, types: Sequence[Type], colour: Colour = TEXT, align: Align = "centre"
) -> Label:
    """A label in the largest of `types` that fits across `rect`."""
    return Label(text, rect, largest_fitting(text, rect.width, *types), colour, align)
