"""`cardhall solve`."""

import time
from pathlib import Path

import click

from cardhall_shared.commands.options import json_option, print_json
from cardhall_shared.commands.record_file import read_records
from cardhall_shared.counting import counted
from cardhall_shared.errors import UserError
from cardhall_shared.records.record import SolitaireRecord
from cardhall_shared.solitaire.board import Deal, opening_board
from cardhall_shared.solver import solve as solver


@click.command()
@click.argument("file", type=Path)
@click.option(
    "--seconds", type=float, default=10, metavar="S", help="The longest search for one deal. [default: 10]"
)
@json_option
def solve(file: Path, seconds: float, as_json: bool) -> None:
    """Find whether each solitaire deal in FILE (- for standard input) can be won, and how.

    A record's own moves are ignored, and blackjack records are passed over. Exit 2 if FILE is malformed.
    """
    if not seconds > 0:
        raise UserError(f"--seconds must be more than 0, and not {seconds:g}.")
    for number, record in read_records(file):
        if not isinstance(record, SolitaireRecord):
            click.echo(f"Line {number}: blackjack, so there is nothing to solve.", err=as_json)
            continue
        solution = _solve_within(record, seconds)
        if as_json:
            moves = list(map(str, solution.moves))
            print_json(
                {
                    "winnable": solution.winnable,
                    "moves": moves,
                    "line": number,
                    "positions": solution.positions,
                }
            )
        else:
            click.echo(f"Line {number}: {_in_words(solution)}")


def _solve_within(record: SolitaireRecord, seconds: float) -> solver.Solution:
    deadline = time.monotonic() + seconds
    board = opening_board(Deal(record.tableau, record.stock), record.rules)
    return solver.solve(board, should_stop=lambda: time.monotonic() >= deadline)


def _in_words(solution: solver.Solution) -> str:
    if solution.winnable:
        return f"winnable in {counted(len(solution.moves), 'move')}: {' '.join(map(str, solution.moves))}"
    if solution.winnable is None:
        return f"undecided after {counted(solution.positions, 'position')}."
    return "unwinnable, however it is played."
