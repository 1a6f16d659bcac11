"""Dates on a page, in its reader's language."""

from collections.abc import Callable
from datetime import date
from functools import partial

from aiohttp import web
from babel.dates import format_date

from cardhall_client.web.visitors import language_of

_LOCALES = {"en": "en_GB"}  # day before month, like the rest of the hall's English


def day_writer(request: web.Request) -> Callable[..., str]:
    """It takes a date such as 2026-12-25, and perhaps one of Babel's lengths or patterns."""
    language = language_of(request)
    return partial(_day_text, locale=_LOCALES.get(language, language))


def _day_text(day: str, length: str = "long", *, locale: str) -> str:
    return format_date(date.fromisoformat(day), length, locale)
