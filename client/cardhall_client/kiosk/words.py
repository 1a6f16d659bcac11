"""Every word on screen passes through here. Use named placeholders, and never glue sentences together."""

import gettext
from pathlib import Path

_catalogue = gettext.translation("cardhall", Path(__file__).with_name("locale"), fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def chips_text(tenths: int, *, signed: bool = False) -> str:
    """`1,250`, `7.5`, or when signed `+15`."""
    whole, tenth = divmod(abs(tenths), 10)
    sign = "−" if tenths < 0 else "+" if signed and tenths else ""
    return f"{sign}{whole:,}.{tenth}" if tenth else f"{sign}{whole:,}"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
