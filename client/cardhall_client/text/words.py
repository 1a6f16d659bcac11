"""Every word on screen passes through here. Use named placeholders, and never glue sentences together.

The dealer's refusals and notices are fixed English sentences, so they are looked up here like any other.
"""

import gettext
import io
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import numbers
from babel.messages import mofile, pofile

from cardhall_client.text.languages import LANGUAGES

CATALOGUES = Path(__file__).with_name("locale")


class _Language(NamedTuple):
    phrases: gettext.NullTranslations
    thousands: str
    decimal: str


_ENGLISH = _language = _Language(gettext.NullTranslations(), ",", ".")


def use_language(code: str) -> None:
    """One that this kiosk lacks, kept for a player by a newer kiosk, falls back to English."""
    global _language
    _language = _load(code) if code in LANGUAGES and code != "en" else _ENGLISH


def language() -> object:
    """Differs whenever the words would."""
    return _language


@cache
def _load(code: str) -> _Language:
    # Compiled here, so that no binary copy can fall behind the text.
    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    phrases = gettext.GNUTranslations(compiled)
    return _Language(phrases, numbers.get_group_symbol(code), numbers.get_decimal_symbol(code))


def _(message: str) -> str:
    return _language.phrases.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _language.phrases.ngettext(singular, plural, count)


def chips_text(tenths: int, *, signed: bool = False) -> str:
    """`1,250`, `7.5`, or when signed `+15`."""
    whole, tenth = divmod(abs(tenths), 10)
    sign = "−" if tenths < 0 else "+" if signed and tenths else ""
    text = f"{sign}{whole:,}".replace(",", _language.thousands)
    return f"{text}{_language.decimal}{tenth}" if tenth else text


def decimal_text(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", _language.decimal)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
