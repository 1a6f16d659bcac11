"""Reading hall.toml."""

import difflib
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from cardhall_server.settings.leagues import event_key
from cardhall_server.settings.schema import Settings
from cardhall_shared.errors import UserError
from cardhall_shared.fonts import font_warning
from cardhall_shared.loose_values import NO_BREAK_SPACE, Written
from cardhall_shared.mistakes import Mistake
from cardhall_shared.typed_input import Reading, open_text, read_loosely

_HOW = 'Write text and times in straight quotes, as in name = "The Crown", and numbers with no commas'


class BadSettings(UserError):
    def __init__(self, path: Path, mistakes: list[Mistake]) -> None:
        super().__init__("\n".join(f"{path}: {mistake}." for mistake in mistakes))
        self.mistakes = mistakes


def read_settings(path: Path) -> Settings:
    return settings_in(text_of(path), path)[0]


def text_of(path: Path) -> str:
    with open_text(path) as file:
        return file.read()


def settings_in(text: str, path: Path) -> tuple[Settings, list[Mistake]]:
    """With their warnings. Raises `BadSettings`."""
    reading = check_text(text)
    if reading.value is None:
        raise BadSettings(path, reading.mistakes)
    return reading.value, reading.warnings


def check_text(text: str) -> Reading[Settings]:
    """A syntax error is the only mistake, and its key is its line, such as "line 3"."""
    lines = text.split("\n")
    try:
        return check_values(parse(lines))
    except tomllib.TOMLDecodeError as error:
        return Reading(None, [_syntax_error(str(error), lines)], [])
    except (RecursionError, ValueError):
        return Reading(None, [Mistake("", "not valid TOML: something in it is too deep or too long")], [])


def check_values(values: dict[str, Any]) -> Reading[Settings]:
    reading = read_loosely(values, Settings)
    if reading.value is not None:
        reading.warnings.extend(_misspelt_league_events(reading.value))
        reading.warnings.extend(_unasked_midnights(values.get("programme", [])))
        reading.warnings.extend(_names_without_fonts(reading.value))
    return reading


def _names_without_fonts(settings: Settings) -> Iterator[Mistake]:
    names = {"name": settings.name}
    for key, value in asdict(settings).items():
        for number, each in enumerate(value if isinstance(value, tuple) else (), start=1):
            names[f"{key}[{number}].name"] = getattr(each, "name", "")
    for key, name in names.items():
        if warning := font_warning(name):
            yield Mistake(key, warning)


def _misspelt_league_events(settings: Settings) -> Iterator[Mistake]:
    """A name that is like none on the programme may be for events that an admin will make."""
    known = {event_key(name): name for each in settings.programme for name in (each.name, each.id) if name}
    for number, league in enumerate(settings.leagues, start=1):
        for name in [each for each in league.events if event_key(each) not in known]:
            for close in difflib.get_close_matches(event_key(name), known, n=1, cutoff=0.75):
                advice = (
                    f"no event on the programme is named {name!r}; write {known[close]!r} if you mean that"
                )
                yield Mistake(f"leagues[{number}].events", advice)


def _unasked_midnights(events: list[dict[str, Any]]) -> Iterator[Mistake]:
    """Midnight is natural only for what goes on round the clock, every day."""
    for number, event in enumerate(events, start=1):
        is_round_the_clock = {"every_minutes", "hours"} & set(event) and not {"days", "dates"} & set(event)
        if "at" not in event and not is_round_the_clock:
            advice = 'give its time, as in at = "20:00", or "00:00" if you mean midnight'
            yield Mistake(f"programme[{number}].at", f"there is none, so it starts at midnight; {advice}")


def parse(lines: list[str]) -> dict[str, Any]:
    """TOML knows only `true` and `false`, but people also write True and FALSE."""
    while True:
        try:
            return tomllib.loads("\n".join(lines), parse_float=Written)
        except tomllib.TOMLDecodeError as error:
            if not (found := re.match(r"Invalid value \(at line (\d+), column (\d+)", str(error))):
                raise
            row, column = int(found[1]) - 1, int(found[2]) - 1
            before, rest = lines[row][:column], lines[row][column:]
            if not (word := re.match(r"(?ai)true|false", rest)) or word[0].islower():
                raise
            lines[row] = before + word[0].lower() + rest[word.end() :]


def _syntax_error(error: str, lines: list[str]) -> Mistake:
    cause, _, where = error.rpartition(" (at ")
    line = (
        int(found[1]) if (found := re.match(r"line (\d+), column (\d+)", where)) else _where_unfinished(lines)
    )
    advice = f". {_HOW}" if cause.startswith(("Invalid value", "Expected newline")) else ""
    if found and lines[line - 1][int(found[2]) - 1 :].startswith(NO_BREAK_SPACE):
        cause, advice = "a no-break space", ". Type the line's spaces again"
    if cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "this is set twice"
    return Mistake(f"line {line}", f"not valid TOML ({cause[0].lower()}{cause[1:]}){advice}")


def _where_unfinished(lines: list[str]) -> int:
    """tomllib says only "at end of document". The culprit follows the longest beginning that is whole."""
    for row in reversed(range(len(lines))):
        if re.match(r"\s*(\[|[\w.-]+\s*(=|$))", lines[row]):
            with suppress(tomllib.TOMLDecodeError):
                tomllib.loads("\n".join(lines[:row]))
                return row + 1
    return len(lines)
