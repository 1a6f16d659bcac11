"""Tournament results for a spreadsheet."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from cardhall_server.model.state import BOT_KINDS
from cardhall_server.store.history import History
from cardhall_shared.chips import as_json_number

_HEADINGS = (
    "tournament",
    "ended",
    "event",
    "format",
    "preset",
    "place",
    "player",
    "bot",
    "won",
    "home",
    "seconds",
    "stack",
)
# What could be taken for a formula, a number, a truth value or a date.
_NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.IGNORECASE
)


def results_csv(history: History) -> Iterator[bytes]:
    # Without the mark, Excel takes the file for another encoding and garbles accents.
    yield codecs.BOM_UTF8 + _line(_HEADINGS)
    for row in list(history.placings()):
        tournament, ended_at, event, format_, preset, place, name, kind, won, home, time_ms, stack = row
        ended = f"{datetime.fromtimestamp(ended_at):%Y-%m-%d %H:%M}"
        about = tournament, ended, _as_text(event), format_, preset if stack is None else ""
        yield _line(
            (
                *about,
                place,
                _as_text(name),
                "yes" if kind in BOT_KINDS else "no",
                *_figures(won, home, time_ms, stack),
            )
        )


def _figures(won: int, home: int, time_ms: int, stack: int | None) -> tuple[object, ...]:
    return (won, home, time_ms / 1000, "") if stack is None else ("", "", "", as_json_number(stack))


def _as_text(typed: str) -> str:
    """Some spreadsheets split on semicolons, so each part is guarded as if it were a cell."""
    return ";".join(f"'{part}" if _NOT_PLAINLY_TEXT.match(part) else part for part in typed.split(";"))


def _line(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()
