"""Results and league tables as CSV, which a spreadsheet opens with every name still text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator

from cardhall_shared.chips import as_json_number
from cardhall_shared.protocol.leagues import League
from cardhall_shared.protocol.results import Event, ResultRow
from cardhall_shared.tournament.standings import Score

# People's formulas point at these, so a new column goes at the end.
_EVENT_HEADINGS = (
    "tournament ended event format preset place player bot won home seconds stack"
    " day player_id round total_won total_home total_seconds points note"
)
_LEAGUE_HEADINGS = "league starts ends place player player_id points played wins moved champion"
# What could be taken for a formula, a number, a truth value or a date.
_NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.IGNORECASE
)


def events_csv(events: Iterable[Event]) -> Iterator[bytes]:
    return _sheet(_EVENT_HEADINGS, (_cells(event, row) for event in events for row in event.rows))


def league_csv(league: League) -> Iterator[bytes]:
    about, champions = (_as_text(league.name), league.starts, league.ends), league.champions
    rows = (
        (
            *about,
            row.place,
            _as_text(row.name),
            row.player,
            row.points,
            row.played,
            row.wins,
            row.moved,
            _yes(row in champions),
        )
        for row in league.rows
    )
    return _sheet(_LEAGUE_HEADINGS, rows)


def _cells(event: Event, row: ResultRow) -> tuple[object, ...]:
    about = (
        event.id,
        event.ended,
        _as_text(event.name),
        event.format,
        event.preset if row.stack is None else "",
    )
    who = row.place, _as_text(row.name), _yes(row.bot)
    stack = "" if row.stack is None else as_json_number(row.stack)
    score, total = [_figures(each) if row.stack is None else ("", "", "") for each in (row.score, row.total)]
    note = "disqualified" if row.disqualified else "did not play" if row.absent else ""
    return *about, *who, *score, stack, event.day, row.player, row.round, *total, row.points or "", note


def _figures(score: Score) -> tuple[object, ...]:
    return score.won, score.home, score.time_ms / 1000


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"


def _sheet(headings: str, rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    # Without the mark, Excel takes the file for another encoding and garbles accents.
    yield codecs.BOM_UTF8 + _line(headings.split())
    yield from map(_line, rows)


def _as_text(typed: str) -> str:
    """Some spreadsheets split on semicolons, so each part is guarded as if it were a cell."""
    return ";".join(f"'{part}" if _NOT_PLAINLY_TEXT.match(part) else part for part in typed.split(";"))


def _line(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()
