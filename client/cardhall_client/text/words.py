"""Every word on screen passes through here. Use named placeholders, and never glue sentences together.

The dealer's refusals and notices are fixed English sentences, so they are looked up here like any other.
"""

import gettext
import unicodedata
from contextvars import ContextVar
from typing import NamedTuple


class Language(NamedTuple):
    phrases: gettext.NullTranslations
    thousands: str
    decimal: str


ENGLISH = Language(gettext.NullTranslations(), ",", ".")
# Each thread and task has its own. `catalogues` sets it, and needs Babel, which a dealer does without.
SPOKEN = ContextVar("SPOKEN", default=ENGLISH)


def _(message: str) -> str:
    return SPOKEN.get().phrases.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return SPOKEN.get().phrases.ngettext(singular, plural, count)


def set_apart(name: str) -> str:
    """For a table's or an event's name in a sentence, which a Hebrew or Arabic one would turn round."""
    runs_leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if runs_leftward else name


def chips_text(tenths: int, *, signed: bool = False) -> str:
    """`1,250`, `7.5`, or when signed `+15`."""
    whole, tenth = divmod(abs(tenths), 10)
    sign = "−" if tenths < 0 else "+" if signed and tenths else ""
    text = f"{sign}{whole:,}".replace(",", SPOKEN.get().thousands)
    return f"{text}{SPOKEN.get().decimal}{tenth}" if tenth else text


def decimal_text(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", SPOKEN.get().decimal)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def time_text(ms: int) -> str:
    """How long something took."""
    return clock_text(ms // 1000)
