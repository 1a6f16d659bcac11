"""`cardhall audit`."""

from itertools import islice
from pathlib import Path

import click

from cardhall_server.store.database import reading
from cardhall_server.tools.audit import differences
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.commands.progress import with_progress
from cardhall_shared.counting import counted
from cardhall_shared.folder import Folder

_MOST_LISTED = 100


@click.command()
@data_option
@json_option
def audit(data: Path, as_json: bool) -> None:
    """Replay the history and add up the ledger. Exit 1 on any difference."""
    with reading(Folder(data).database) as store:
        history = store.history
        moves, games = history.count_moves(), history.count_games()
        search = differences(history, store.load(), with_progress)
        found = list(islice(search, _MOST_LISTED))
    if as_json:
        print_json({"ok": not found, "moves": moves, "games": games, "differences": found})
    else:
        ending = "The books do not agree." if found else "All replay as settled, and the ledger sums to zero."
        played = counted(moves, "player's move", "players' moves")
        click.echo("\n".join([*found, f"{counted(games, 'game')} and {played}. {ending}"]))
    if found:
        raise SystemExit(1)
