"""Chooses the language that `words` speaks, for this thread or task alone, from the gettext catalogues."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import ENGLISH, SPOKEN, Language

# Babel is slow to load, and English does without it.
if TYPE_CHECKING:
    from babel.messages import Catalog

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


def catalogue(code: str) -> dict[str, object]:
    """For a client that is not in Python. A phrase with a plural is under its singular, with every form."""
    language, written = _language(code), () if code == "en" else _read(code)
    phrases = {each.id[0] if each.pluralizable else each.id: each.string for each in written if each.id}
    return {"thousands": language.thousands, "decimal": language.decimal, "phrases": phrases}


def _read(code: str) -> "Catalog":
    from babel.messages import pofile

    with (CATALOGUES / f"{code}.po").open("rb") as source:
        return pofile.read_po(source)


def _language(code: str) -> Language:
    """One that this client lacks, kept for a player by a newer one, falls back to English."""
    return _load(code) if code in LANGUAGES and code != "en" else ENGLISH


@cache
def _load(code: str) -> Language:
    from babel import numbers
    from babel.messages import mofile

    # Compiled here, so that no binary copy can fall behind the text.
    compiled = io.BytesIO()
    mofile.write_mo(compiled, _read(code))
    compiled.seek(0)
    phrases = gettext.GNUTranslations(compiled)
    return Language(phrases, numbers.get_group_symbol(code), numbers.get_decimal_symbol(code))
