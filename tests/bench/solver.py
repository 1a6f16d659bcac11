"""The solver beside a plain depth-first search: `python -m tests.bench.solver --help`.

The depth-first search tries every legal move through the real engine, the likeliest first, and visits no
position twice. It prunes nothing else; one that did would narrow the gap. Limits are in CPU time.
"""

import resource
import time
from collections import Counter
from pathlib import Path

import click

from cardhall_shared.commands.record_file import read_records
from cardhall_shared.records.record import SolitaireRecord
from cardhall_shared.solitaire.board import Deal, deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import Draw, PileHome, PileToPile, WasteHome, WasteToPile
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.solve import solve
from tests.support.decks import seed


def depth_first(start, should_stop):
    """Every legal move through the real engine, the likeliest first, and no position twice."""
    waiting, met = [start], set()
    while waiting:
        if (board := waiting.pop()).won:
            return True
        if should_stop():
            return None
        for move in sorted(legal_moves(board), key=lambda move: appeal(board, move)):
            after = apply(board, move)
            if (key := (frozenset(after.piles), after.stock, after.waste)) not in met:
                met.add(key)
                waiting.append(after)
    return False


def appeal(board, move):
    match move:
        case PileHome() | WasteHome():
            return 4
        case PileToPile(source, _, count) if count == len(board.piles[source].face_up):
            return 3
        case WasteToPile():
            return 2
        case Draw():
            return 1
    return 0


def measure(name, decide, boards, seconds):
    """Prints one row, and returns the answers and the CPU seconds for each deal decided."""
    answers, began = [], time.process_time()
    for board in boards:
        deadline = time.process_time() + seconds
        answers.append(decide(board, lambda deadline=deadline: time.process_time() > deadline))
    cpu_s, tally = time.process_time() - began, Counter(answers)
    decided = len(boards) - tally[None]
    each_s = cpu_s / decided if decided else float("inf")
    click.echo(
        f"{name}: {tally[True]} winnable, {tally[False]} unwinnable, {tally[None]} undecided"
        f" ({decided / len(boards):.1%} decided); {each_s:.3f} s of CPU for each deal decided"
    )
    return answers, each_s


@click.command()
@click.option("--file", type=Path, help="Take the deals from these records.")
@click.option("--deals", default=100, show_default=True, help="Otherwise, how many to deal.")
@click.option("--preset", type=click.Choice(list(PRESETS)), default="house", show_default=True)
@click.option("--seed", "series", default="bench", show_default=True)
@click.option("--seconds", default=2.0, show_default=True, help="CPU time for each deal and each search.")
@click.option("--alone", is_flag=True, help="Leave out the depth-first search.")
def main(file, deals, preset, series, seconds, alone):
    if file:
        records = [record for _, record in read_records(file) if isinstance(record, SolitaireRecord)]
        boards = [opening_board(Deal(each.tableau, each.stock), each.rules) for each in records]
    else:
        boards = [opening_board(deal_from_seed(seed(f"{series} {n}")), PRESETS[preset]) for n in range(deals)]
    ours, our_s = measure(
        "Solver", lambda board, stop: solve(board, should_stop=stop).winnable, boards, seconds
    )
    click.echo(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    if not alone:
        plain, plain_s = measure("Depth-first", depth_first, boards, seconds)
        clashes = sum({one, other} == {True, False} for one, other in zip(ours, plain, strict=True))
        click.echo(f"CPU ratio: {our_s / plain_s:.3f}. Answers that disagree: {clashes}.")
        raise SystemExit(bool(clashes))


if __name__ == "__main__":
    main()
