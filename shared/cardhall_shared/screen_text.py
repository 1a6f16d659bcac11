"""Which text may go on a screen."""

import re
import unicodedata

# Joiners, direction marks and the tags of flags. They shape their neighbours, and are not drawn themselves.
_UNSEEN = re.compile("[\u200c-\u200f\ufe00-\ufe0f\U000e0020-\U000e007f]")
# Every kiosk brings its own font for these, and they can be set one by one, from left to right.
_PLAIN = re.compile("[\n -~\xa0-\u017f\u0218-\u021b\u0384-\u03ce\u0400-\u045f\u0490\u0491–—‘’“”•…€−♠♣♥♦]*")


def is_showable(text: str) -> bool:
    """One line, with nothing that steers a terminal. An emoji that is newer than Python passes."""
    kinds = set(map(unicodedata.category, seen(text)))
    return kinds.isdisjoint({"Cc", "Cf", "Co", "Cs", "Zl", "Zp"})


def is_plain(text: str) -> bool:
    return _PLAIN.fullmatch(text) is not None


def seen(text: str) -> str:
    return _UNSEEN.sub("", text)
