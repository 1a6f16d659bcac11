from collections import Counter

import pytest

from cardhall_shared.solitaire.board import deal_from_seed, opening_board
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver import solve as solver
from cardhall_shared.solver.deadlock import is_deadlocked
from cardhall_shared.solver.solve import Solution, solve
from tests.support.decks import seed
from tests.support.endgames import EVERY_RULES, board, cross_check, endgame, played


def deal(name, rules=PRESETS["house"]):
    return opening_board(deal_from_seed(seed(name)), rules)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_small_positions_get_the_answer_that_trying_every_move_gives(rules):
    tally = Counter(cross_check(endgame(n, rules, 10 + n % 9), most_positions=400) for n in range(300))
    assert not tally["wrong"]
    assert min(tally["won"], tally["lost"]) >= 50


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_a_whole_deal_is_won_and_can_still_be_won_from_anywhere_along_the_way(rules):
    start, moves = next(
        (start, solution.moves)
        for start in (deal(number, rules) for number in range(10))
        if (solution := solve(start, max_positions=1000)).winnable
    )
    for made in range(0, len(moves), 11):
        midway = played(start, moves[:made])
        solution = solve(midway, max_positions=3000)
        assert solution.winnable is not False
        assert solution.winnable is None or played(midway, solution.moves).won


def test_a_won_game_needs_no_moves():
    assert solve(board("", home=(13, 13, 13, 13))) == Solution(True)


def test_a_card_over_its_own_suit_and_both_its_places_is_lost_without_a_search():
    piles = "TC QD QH / JC", "/ KC", "/ KD", "/ KH"
    assert solve(board(*piles, stock="QC", home=(9, 11, 11, 13))) == Solution(False, positions=0)


@pytest.mark.parametrize("take_back", [False, True])
def test_a_place_on_a_foundation_counts_only_if_cards_come_back(take_back):
    start = board("TC / JC", "/ KC", stock="QC", home=(9, 13, 13, 13), take_back=take_back)
    assert is_deadlocked(start) is not take_back


def test_a_search_that_is_cut_short_is_undecided(monkeypatch):
    start = deal(0)
    assert solve(start, max_positions=7) == Solution(None, positions=7)
    assert solve(start, should_stop=lambda: True) == Solution(None)
    monkeypatch.setattr(solver, "MOST_HELD", 2)
    assert solve(start).winnable is None
