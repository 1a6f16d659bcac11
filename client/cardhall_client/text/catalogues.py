"""Chooses the language that `words` speaks, for this thread or task alone, from the gettext catalogues."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from babel import numbers
from babel.messages import mofile, pofile

from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import ENGLISH, SPOKEN, Language

CATALOGUES = Path(__file__).with_name("locale")


def use_language(code: str) -> None:
    """From now on, for a client with one reader."""
    SPOKEN.set(_language(code))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one block, for a client with many."""
    before = SPOKEN.set(_language(code))
    try:
        yield
    finally:
        SPOKEN.reset(before)


def _language(code: str) -> Language:
    """One that this client lacks, kept for a player by a newer one, falls back to English."""
    return _load(code) if code in LANGUAGES and code != "en" else ENGLISH


@cache
def _load(code: str) -> Language:
    # Compiled here, so that no binary copy can fall behind the text.
    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    phrases = gettext.GNUTranslations(compiled)
    return Language(phrases, numbers.get_group_symbol(code), numbers.get_decimal_symbol(code))
