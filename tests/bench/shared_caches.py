"""What each cache in `cardhall_shared` is worth: the CPU time of a whole job without it, over that with it.

Each job starts with empty caches. The two ways take turns, and the best of nine runs counts.
"""

import itertools
import sys
import time
from contextlib import ExitStack
from unittest.mock import patch

from cardhall_shared import typed_input
from cardhall_shared.blackjack import shoe
from cardhall_shared.blackjack.events import Settled
from cardhall_shared.blackjack.odds import _chances
from cardhall_shared.blackjack.odds.showdown import Showdown
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import rules, wire
from cardhall_shared.records.record import BlackjackRecord
from cardhall_shared.solitaire.board import deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver import masks, talon
from cardhall_shared.solver.hints import hint
from cardhall_shared.solver.solve import solve
from tests.support.decks import seed
from tests.support.hall import Hall


def play_blackjack():
    hall = Hall(house_bots=0)
    player = hall.seated()
    for _ in range(200):
        player.forget()
        hall.wait_until(lambda: player.own.most_bet)
        player.bet()
        while not player.saw(Settled):
            hall.wait_until(lambda: player.own.moves or player.saw(Settled))
            if moves := player.own.moves:
                player.play("stand" if "stand" in moves else "decline")


def encode_a_lobby():
    lobby = Hall(house_bots=0, tables=[{"name": f"Table {n}"} for n in range(10)]).guest().view
    for _ in range(1000):
        wire.encode(lobby)


def work_out_odds():
    for hand in itertools.combinations(range(2, 11), 2):
        Showdown(Rules(), up=6).worth("hit", hand, (24,) * 9 + (96,))


def solve_deals():
    for number in range(8):
        board = opening_board(deal_from_seed(seed(number)), PRESETS["classic" if number % 2 else "house"])
        solve(board, max_positions=10_000)


def give_hints():
    for number in range(20):
        board = opening_board(deal_from_seed(seed(number)), PRESETS["classic"])
        for _ in range(40):
            for move in hint(board).moves:
                board = apply(board, move)


def read_records():
    for _ in range(300):
        typed_input.convert(
            {"game": "blackjack", "cards": ["AS", "TH", "KH", "7D"], "bets": [10]}, BlackjackRecord
        )


JOBS = {
    play_blackjack: [shoe._order, rules._ways_to_rules],
    encode_a_lobby: [rules.split_rules],
    work_out_odds: [_chances._endings],
    solve_deals: [masks.foundation_tops, masks.safe_cards, talon.take],
    give_hints: [masks.cards_home],
    read_records: [typed_input._shape_of],
}


def seconds(job, without=None):
    for cached in JOBS[job]:
        cached.cache_clear()
    with ExitStack() as patches:
        for name, module in list(sys.modules.items()):
            if without and name.startswith("cardhall") and vars(module).get(without.__name__) is without:
                patches.enter_context(patch.object(module, without.__name__, without.__wrapped__))
        began = time.process_time()
        job()
        return time.process_time() - began


def main():
    for job, caches in JOBS.items():
        for cached in caches:
            kept, dropped = map(
                min, zip(*[(seconds(job), seconds(job, cached)) for _ in range(9)], strict=True)
            )
            print(
                f"{job.__name__:15} {cached.__name__:16} {dropped / kept:5.2f} times {kept:.3f} s", flush=True
            )


if __name__ == "__main__":
    main()
