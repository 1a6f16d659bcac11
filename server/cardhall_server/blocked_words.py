"""Which names the hall will not show.

A blocked word must be a whole word of the name, or all of it run together, so Scunthorpe passes. A `*` stands
for any letters. Case, accents and digits written for letters make no difference.
"""

import re
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase

DEFAULT_WORDS = (
    *(
        "*fuck*",
        "*nigger*",
        "*faggot*",
        "*hitler*",
        "cunt*",
        "shit",
        "shithead",
        "bitch*",
        "wanker*",
        "twat*",
    ),
    *("whore*", "slut*", "nazi", "puta", "mierda", "gilipollas", "admin", "dealer", "staff"),
)

_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")


def is_blocked(name: str, blocked_words: Sequence[str]) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    words = [*_words(name), *_words(spaced), "".join(_words(name))]
    readings = {each for word in words for each in (_as_letters(word), re.sub(r"\d", "", word))}
    patterns = [_as_letters("".join(_words(word))) for word in blocked_words]
    return any(fnmatchcase(reading, pattern) for reading in readings for pattern in patterns)


def _words(text: str) -> list[str]:
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"(?:[^\W_]|\*)+", plain.casefold())


def _as_letters(word: str) -> str:
    return word.translate(_DIGITS_AS_LETTERS)
