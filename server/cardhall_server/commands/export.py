"""`cardhall export`."""

import sys
from pathlib import Path

import click

from cardhall_server.model.stored_games import exported_lines
from cardhall_server.store.database import reading
from cardhall_server.tools.results_csv import results_csv
from cardhall_shared.commands.options import data_option
from cardhall_shared.commands.progress import with_progress
from cardhall_shared.folder import Folder


@click.command()
@data_option
@click.option("--json", is_flag=True, expose_value=False, help="Records are always JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print tournament results instead, for a spreadsheet.")
def export(data: Path, as_csv: bool) -> None:
    """Print the finished games as records, one a line."""
    # Whoever reads the output may stop for days.
    with reading(Folder(data).database, one_moment=False) as store:
        history = store.history
        lines = (
            results_csv(history)
            if as_csv
            else exported_lines(with_progress(history.games(), history.count_games(), "Exporting"))
        )
        sys.stdout.buffer.writelines(lines)
