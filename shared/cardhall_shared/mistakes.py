"""What is wrong with a value that someone wrote, in plain words and by its key."""

import json
import re
import unicodedata

from msgspec import Struct, ValidationError

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a section of keys",
    "date": "a date",
}
_REWORDINGS = {
    r"Expected `str` of length >= 1$": "this cannot be empty",
    r"Expected `array` of length >= 1$": "this needs at least one item",
    r"Expected `str` of length (\S+) (\d+)": r"this must have \1 \2 letters",
    r"Expected `array` of length (\S+) (\d+)": r"this must have \1 \2 items",
    r"Expected `(?:int|float)` ([<>]=?) (\S+?)(?:\.0)?$": r"this must be \1 \2",
    r"Expected `str` matching regex .*": "this is not written in the right form",
    r"Expected `(\w+)[^`]*`, got .*": r"this must be `\1`",
    r"Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
    r"Object missing required field `(.*)`": r"there is no \1",
    r"Object contains unknown field `(.*)`": r"unknown key \1",
}
_BOUNDS = {"<=": "at most", ">=": "at least", "<": "under", ">": "over"}


class Mistake(Struct, frozen=True):
    key: str  # such as tables[2].min_bet, counting from 1; empty if it is about the whole
    message: str

    def __str__(self) -> str:
        return f"{self.key}: {self.message}" if self.key else self.message


def show(value: object) -> str:
    """A value as its writer would know it: short, and harmless in a terminal."""
    text = "".join(map(_readable, json.dumps(value, default=str, ensure_ascii=False)))
    return text if len(text) <= 40 else text[:37] + "..."


def _readable(letter: str) -> str:
    """One that cannot be seen, or is another in disguise, may itself be the mistake."""
    is_plain = letter.isprintable() and unicodedata.is_normalized("NFKC", letter)
    return letter if is_plain else json.dumps(letter)[1:-1]


def in_plain_words(error: ValidationError) -> Mistake:
    """msgspec writes for programmers. A type's own check is already plain, and stays as it is."""
    cause, _, where = str(error).partition(" - at `$")
    key = re.sub(r"\[(\d+)]", lambda found: f"[{int(found[1]) + 1}]", where.strip(".`"))
    for pattern, wording in _REWORDINGS.items():
        if found := re.match(pattern, cause):
            cause = re.sub(r"(?<= )[<>]=?(?= )", lambda sign: _BOUNDS[sign[0]], found.expand(wording))
            cause = re.sub(r"`(\w+)`", lambda kind: _KINDS.get(kind[1], kind[1]), cause)
            break
    return Mistake(key, cause[:1].lower() + cause[1:].replace("`", ""))
