"""`cardhall export`."""

import sys
from datetime import date
from pathlib import Path

import click

from cardhall_server.model.stored_games import exported_lines
from cardhall_server.store.database import reading
from cardhall_server.tools.results_csv import results_csv
from cardhall_shared.commands.options import data_option
from cardhall_shared.commands.progress import with_progress
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.typed_times import read_past_date


def _day(typed: str) -> date:
    try:
        return read_past_date(typed, date.today())
    except ValueError as cause:
        raise UserError(f"That is not a date: {cause}.") from None


@click.command()
@data_option
@click.option("--json", is_flag=True, expose_value=False, help="Records are always JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print tournament results instead, for a spreadsheet.")
@click.option("--event", metavar="NAME|NUMBER", help="With --csv: only this event.")
@click.option("--from", "first", type=_day, metavar="DATE", help="With --csv: events of this day or later.")
@click.option("--to", "last", type=_day, metavar="DATE", help="With --csv: events of this day or earlier.")
def export(data: Path, as_csv: bool, event: str | None, first: date | None, last: date | None) -> None:
    """Print the finished games as records, one a line."""
    if not as_csv and (event, first, last) != (None, None, None):
        raise UserError("--event, --from and --to choose among results, so they need --csv.")
    if first and last and first > last:
        raise UserError(f"--from ({first}) is after --to ({last}); swap them.")
    # Whoever reads the output may stop for days.
    with reading(Folder(data).database, one_moment=False) as store:
        history = store.history
        lines = (
            results_csv(history, event, first or date.min, last or date.max)
            if as_csv
            else exported_lines(with_progress(history.games(), history.count_games(), "Exporting"))
        )
        sys.stdout.buffer.writelines(lines)
