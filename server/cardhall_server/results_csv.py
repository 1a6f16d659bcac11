"""Tournament results for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from datetime import datetime

from cardhall_server.state import BOT_KINDS
from cardhall_server.store.history import History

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
)


def results_csv(history: History) -> Iterator[bytes]:
    # Without the mark, Excel takes the file for another encoding and garbles accents.
    yield codecs.BOM_UTF8 + _line(_HEADINGS)
    for (
        tournament,
        ended_at,
        event,
        format_,
        preset,
        place,
        name,
        kind,
        won,
        home,
        time_ms,
    ) in history.placings():
        ended = f"{datetime.fromtimestamp(ended_at):%Y-%m-%d %H:%M}"
        about = tournament, ended, _as_text(event), format_, preset
        yield _line(
            (*about, place, _as_text(name), "yes" if kind in BOT_KINDS else "no", won, home, time_ms / 1000)
        )


def _as_text(typed: str) -> str:
    """Anything that does not begin with a letter could be taken for a formula, a number or a date."""
    return typed if not typed or typed[0].isalpha() else f"'{typed}"


def _line(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()
