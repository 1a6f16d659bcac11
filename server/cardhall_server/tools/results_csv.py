"""Chooses the results that `export --csv` prints."""

from collections.abc import Iterator
from datetime import date

from cardhall_server.model.results import Result
from cardhall_server.settings.leagues import event_key
from cardhall_server.store.history import History
from cardhall_shared.errors import UserError
from cardhall_shared.spreadsheets import events_csv
from cardhall_shared.typed_input import show


def results_csv(
    history: History, event: str | None = None, first: date = date.min, last: date = date.max
) -> Iterator[bytes]:
    """`event` is a tournament's number, or the name or id of any number of them."""
    results = history.results(first, last)
    if event is not None:
        if not any(_is_named(each, event) for each in history.results()):
            raise UserError(
                f"No result has the name or number {show(event)}. `cardhall admin results` lists them."
            )
        results = (each for each in results if _is_named(each, event))
    return events_csv(each.as_event() for each in results)


def _is_named(result: Result, event: str) -> bool:
    return event_key(event) in (
        str(result.id),
        event_key(result.terms.name),
        event_key(result.event_id) or None,
    )
