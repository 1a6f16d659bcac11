"""Which text may go on a screen, and where its lines may break."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

# Joiners, direction marks and the tags of flags. They shape their neighbours, and are not drawn themselves.
_UNSEEN = re.compile("[\u200c-\u200f\ufe00-\ufe0f\U000e0020-\U000e007f]")
# What chat apps and web pages slip into copied text: unseen spaces and hyphens, and brackets of direction.
_STOWAWAYS = re.compile("[\xad\u061c\u200b\u202a-\u202c\u2060\u2066-\u2069\ufeff]")
# Every kiosk brings its own font for these, and they can be set one by one, from left to right.
_PLAIN = re.compile("[\n -~\xa0-\u017f\u0218-\u021b\u0384-\u03ce\u0400-\u045f\u0490\u0491–—‘’“”•…€−♠♣♥♦]*")


def is_showable(text: str) -> bool:
    """One line, with nothing that steers a terminal. An emoji that is newer than Python passes."""
    kinds = set(map(unicodedata.category, seen(text)))
    return kinds.isdisjoint({"Cc", "Cf", "Co", "Cs", "Zl", "Zp"})


def as_if_typed(pasted: str) -> str:
    return _STOWAWAYS.sub("", pasted)


def is_plain(text: str) -> bool:
    return _PLAIN.fullmatch(text) is not None


def seen(text: str) -> str:
    return _UNSEEN.sub("", text)


def line_breaks(paragraph: str) -> Iterator[tuple[int, int]]:
    """Where a line may stop, and the next resume. Chinese and Japanese have no spaces to wait for."""
    for index, (before, letter) in enumerate(pairwise(" " + paragraph)):
        if letter == " ":
            yield index, index + 1
        elif _may_begin_a_line(letter) and unicodedata.category(before) not in ("Zs", "Ps", "Pi"):
            yield index, index
    yield len(paragraph), len(paragraph)


def _may_begin_a_line(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F") and unicodedata.category(letter) in ("Lo", "Ps")
