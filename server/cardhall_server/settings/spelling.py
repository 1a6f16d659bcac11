"""The ways in which two names can be alike: as typed on a plain keyboard, and as seen on a screen."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from cardhall_shared import limits


@lru_cache(maxsize=2 * limits.SIGN_INS)
def plain_spelling(name: str) -> str:
    """In the keys that every kiosk has, and short enough for its field: zoe for Zoë, yuliya for Юлия."""
    latin = "".join(map(_in_latin, unicodedata.normalize("NFKC", name)))
    words = re.findall(r"[a-z0-9'.-]+", latin.lower())
    return " ".join(words)[: limits.NAME_LETTERS].strip()


def spelling_to_learn(name: str) -> str | None:
    """The plain spelling, where it is more than the name without its accents."""
    plain = plain_spelling(name)
    return None if plain == unaccented(name).lower().replace("_", " ") else plain


@lru_cache(maxsize=2 * limits.SIGN_INS)
def look_of(name: str) -> str:
    """Equal for two names that are hard to tell apart, such as Pete with a Latin or a Cyrillic P."""
    return "".join(_twin(letter) for letter in unaccented(name)).replace("I", "l")


def as_if_latin(name: str) -> str:
    """What someone who knows only Latin letters would read."""

    def read(letter: str) -> str:
        twin, capital = _twin(letter), _twin(letter.upper()[0])
        if twin.isascii():
            return "I" if twin == "l" and letter.isupper() else twin
        return capital.lower() if capital.isascii() else anyascii(letter)

    return "".join(map(read, unaccented(name)))


def unaccented(name: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))


def _in_latin(letter: str) -> str:
    """A soft sign is left out, as Ольга writes Olga and not Ol'ga."""
    return anyascii(letter).strip("'") if letter.isalpha() else anyascii(letter)


def _twin(letter: str) -> str:
    if letter.isascii():
        return letter
    # Its tables take 18 MB, which a hall of plain names is spared.
    from confusable_homoglyphs.confusables import is_confusable

    twins = [each["c"] for found in is_confusable(letter, greedy=True) or () for each in found["homoglyphs"]]
    return min([letter, *(each for each in twins if len(each) == 1 and each.isalnum())])
