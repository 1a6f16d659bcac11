"""`cardhall export`."""

import sys
from pathlib import Path

import click

from cardhall_server.commands.reading import games_with_progress, reading
from cardhall_server.records import exported_lines
from cardhall_server.store.history import History
from cardhall_shared.commands.options import data_option


@click.command()
@data_option
@click.option("--json", is_flag=True, expose_value=False, help="Records are always JSON.")
def export(data: Path) -> None:
    """Print the finished games as records, one a line."""
    with reading(data) as db:
        sys.stdout.buffer.writelines(exported_lines(games_with_progress(History(db), "Exporting")))
