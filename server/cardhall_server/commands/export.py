"""`cardhall export`."""

import sys
from pathlib import Path

import click
import msgspec

from cardhall_server.commands.reading import games_with_progress, reading
from cardhall_server.records import full_record
from cardhall_server.store.history import History
from cardhall_shared.commands.options import data_option
from cardhall_shared.records.record import SolitaireRecord


@click.command()
@data_option
@click.option("--json", is_flag=True, expose_value=False, help="Records are always JSON.")
def export(data: Path) -> None:
    """Print the finished games as records, one a line."""
    with reading(data) as db:
        for game in games_with_progress(History(db), "Exporting"):
            record = full_record(game)
            # A solitaire record shows every card, so it waits until nobody can still play that deal.
            if game.seed or not isinstance(record, SolitaireRecord):
                line = {
                    "id": game.id,
                    **msgspec.to_builtins(record),
                    "rules": record.rules,
                    "moves": record.moves,
                }
                sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
