"""Which names the hall will not show.

A blocked word must be a whole word of the name, or whole words run together, so Scunthorpe passes. A `*`
stands for any letters within one word, so Wan Kerr passes too. Case, accents, digits written for letters
and look-alikes from another alphabet make no difference.
"""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import combinations

from cardhall_server.settings.spelling import as_if_latin, unaccented

_HATE = "*nigger* *faggot* hitler* adolfhitler nazi"
_ABUSE = "*fuck* cunt* shit shithead bitch* wanker* twat whore* slut slutty puta mierda gilipollas"
_OFFICIAL = "admin dealer staff"
DEFAULT_WORDS = tuple(f"{_HATE} {_ABUSE} {_OFFICIAL}".split())

_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")


def is_blocked(name: str, blocked_words: Sequence[str]) -> bool:
    return any(_holds_any(each, blocked_words) for each in {name, as_if_latin(name)})


def _holds_any(name: str, blocked_words: Sequence[str]) -> bool:
    patterns = [_as_letters("".join(_words(word))) for word in blocked_words]
    bare = {pattern.replace("*", "") for pattern in patterns}
    for words in _words(name), _words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)):
        runs = ["".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)]
        if bare & _readings(runs):
            return True
        if any(fnmatchcase(reading, pattern) for reading in _readings(words) for pattern in patterns):
            return True
    return False


def _readings(words: list[str]) -> set[str]:
    return {each for word in words for each in (_as_letters(word), re.sub(r"\d", "", word))}


def _words(text: str) -> list[str]:
    return re.findall(r"(?:[^\W_]|\*)+", unaccented(text).casefold())


def _as_letters(word: str) -> str:
    return word.translate(_DIGITS_AS_LETTERS)
