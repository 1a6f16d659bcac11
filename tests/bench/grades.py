"""Whether the grades mean anything to another player: `python -m tests.bench.grades --help`.

The grader plans with the whole talon in mind. This player goes through the real engine a draw at a time,
takes the first thing that looks good, and now and then misses it.
"""

import math
import statistics
import time
from itertools import count
from random import Random
from typing import get_args

import click

from cardhall_shared.solitaire.board import deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import Draw, PileHome, PileToPile, WasteHome, WasteToPile
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.grading import Grade, winnable_grade
from tests.support.decks import seed

OVERLOOK_CHANCE = 0.1
FRUITLESS_PASSES = 2


def wins_casually(board, whim):
    idle_draws = 0
    while not board.won:
        talon = len(board.stock) + len(board.waste)
        may_draw = talon and idle_draws < FRUITLESS_PASSES * (talon // board.rules.draw + 2)
        tempting = [move for move in legal_moves(board) if looks_good(board, move)]
        if tempting and not (may_draw and whim.random() < OVERLOOK_CHANCE):
            board, idle_draws = apply(board, whim.choice(tempting)), 0
        elif may_draw:
            board, idle_draws = apply(board, Draw()), idle_draws + 1
        else:
            return False
    return True


def looks_good(board, move):
    if isinstance(move, PileToPile):
        source, target = board.piles[move.source], board.piles[move.target]
        return move.count == len(source.face_up) and bool(source.face_down or target.face_up)
    return isinstance(move, PileHome | WasteHome | WasteToPile)


@click.command()
@click.option("--deals", default=300, show_default=True, help="How many winnable deals to grade.")
@click.option("--games", default=8, show_default=True, help="How often the other player tries each.")
@click.option("--preset", type=click.Choice(list(PRESETS)), default="house", show_default=True)
@click.option("--seed", "series", default="grades", show_default=True)
def main(deals, games, preset, series):
    rates, whim, grading_s = {grade: [] for grade in get_args(Grade)}, Random(series), 0
    for tried in count(1):
        deal_seed, began = seed(f"{series} {tried}"), time.process_time()
        grade = winnable_grade(deal_seed, preset)
        grading_s += time.process_time() - began
        if grade:
            board = opening_board(deal_from_seed(deal_seed), PRESETS[preset])
            rates[grade].append(statistics.mean(wins_casually(board, whim) for _ in range(games)))
        if sum(map(len, rates.values())) >= deals:
            break
    click.echo(f"{deals} of {tried} seeds were proven winnable, at {grading_s / tried:.3f} s of CPU a seed.")
    for grade, won in rates.items():
        if len(won) > 1:
            error = statistics.stdev(won) / math.sqrt(len(won))
            click.echo(
                f"{grade}: {len(won)} deals, won {statistics.mean(won):.1%} (standard error {error:.1%})"
            )


if __name__ == "__main__":
    main()
