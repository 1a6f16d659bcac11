"""Sets a line that is not plain: other scripts and emoji, in this machine's fonts and in reading order."""

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bidi import algorithm as bidi
from PIL import Image

from cardhall_client.art.theme import Colour
from cardhall_shared.fonts import Font, font_with, read_font
from cardhall_shared.screen_text import seen

_AS_EMOJI, _JOINER, _MARK = "\ufe0f", "\u200d", "\u0300"
_RIGHTWARD, _LEFTWARD = "\u200e", "\u200f"
_ISOLATES = "\u2068\u2069"  # which `set_apart` puts round a name
_BETWEEN_PARTS = re.compile(f"( · |[{_ISOLATES}])")
_ORDERED_CLASSES = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"}


class Glyph(NamedTuple):
    font: Font
    number: int
    x_em: float
    y_em: float


class Line(NamedTuple):
    glyphs: tuple[Glyph, ...]  # from left to right
    width_em: float


@lru_cache(maxsize=256)
def shape(text: str, own_font: str) -> Line:
    import uharfbuzz as hb  # only now, as most screens are plain and it is slow to load

    glyphs, x_em = [], 0.0
    for font, start, stop, leftward in _runs(text, read_font(own_font)):
        buffer, em = hb.Buffer(), font.harfbuzz.face.upem
        buffer.add_str(text, start, stop - start)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if leftward else "ltr"
        hb.shape(font.harfbuzz, buffer)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(font, glyph.codepoint, x_em + at.x_offset / em, at.y_offset / em))
            x_em += at.x_advance / em
    return Line(tuple(glyphs), x_em)


def continuing(before: str, line: str) -> str:
    """The line, marked where its own first letter would set it against the text that it continues."""
    begun, rest = _BETWEEN_PARTS.split(before)[-1], _BETWEEN_PARTS.split(line)[0]
    level = bidi.get_base_level(begun + rest)
    return line if level == bidi.get_base_level(rest) else (_LEFTWARD if level else _RIGHTWARD) + line


def draw_line(
    image: Image.Image, line: Line, left: float, baseline: float, em_px: float, ink: Colour
) -> None:
    import uharfbuzz as hb

    painter, pictures = hb.RasterPaint(), []
    painter.extents = hb.RasterExtents(0, 0, *image.size, 0)
    painter.foreground = hb.Color(*ink)
    for font, number, x_em, y_em in line.glyphs:
        x, y, scale = left + x_em * em_px, baseline - y_em * em_px, em_px / font.harfbuzz.face.upem
        if png := font.harfbuzz.get_glyph_color_png(number).data:
            # HarfBuzz's wheels cannot unpack a picture themselves.
            box = font.harfbuzz.get_glyph_extents(number)
            size = max(1, round(box.width * scale)), max(1, round(-box.height * scale))
            corner = round(x + box.x_bearing * scale), round(y - box.y_bearing * scale)
            pictures.append((Image.open(io.BytesIO(png)).convert("RGBA").resize(size), corner))
        else:
            painter.transform = (scale, 0, 0, -scale, x, y)
            painter.paint_glyph(font.harfbuzz, number)
    if len(pictures) < len(line.glyphs):
        painted = Image.frombytes("RGBA", image.size, bytes(painter.render().buffer), "raw", "BGRa")
        image.alpha_composite(painted)
    for picture, corner in pictures:
        image.alpha_composite(picture, corner)


def _runs(text: str, own: Font) -> Iterator[tuple[Font, int, int, bool]]:
    """The stretches that have one font and one direction, from left to right."""
    fonts = list(_fonts(text, own))
    for (font, level), letters in groupby(_parts_in_order(text), lambda each: (fonts[each[0]], each[1])):
        indexes = [index for index, _level in letters]
        yield font, min(indexes), max(indexes) + 1, level % 2 == 1


def _fonts(text: str, own: Font) -> Iterator[Font]:
    font = own
    for before, letter, after in zip(" " + text, text, text[1:] + " ", strict=False):
        clings = before == _JOINER or unicodedata.category(letter)[0] == "M"
        is_drawn = seen(letter) and letter not in _ISOLATES
        if is_drawn and not (clings and ord(letter) in font.letters):
            if ord(letter) in own.letters and after != _AS_EMOJI:
                font = own
            elif font is own or ord(letter) not in font.letters or not letter.isalpha():
                font = font_with(letter, round(own.weight)) or own
        yield font


def _parts_in_order(text: str) -> Iterator[tuple[int, int]]:
    """A name that runs leftward must not draw in the screen's own words."""
    parts = _BETWEEN_PARTS.split(text)
    if all(bidi.get_base_level(part) for part in parts[::2]):
        parts = [text]
    start = 0
    for part in filter(None, parts):
        yield from ((start + index, level) for index, level in _in_order(part))
        start += len(part)


def _in_order(text: str) -> list[tuple[int, int]]:
    """Each letter's index and bidirectional level, from left to right."""
    # The library drops joiners and fails on what it does not know, so those go as marks on a neighbour.
    text = "".join(each if unicodedata.bidirectional(each) in _ORDERED_CLASSES else _MARK for each in text)
    level = bidi.get_base_level(text)
    if level:
        # Nor does it pair brackets, which would leave those round a Latin word facing the same way.
        text = re.sub(r"[()[\]]", _LEFTWARD, text)
    work = bidi.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    bidi.get_embedding_levels(text, work)
    for index, letter in enumerate(work["chars"]):
        letter["index"] = index
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(work, False)
    return [(letter["index"], letter["level"]) for letter in work["chars"]]
