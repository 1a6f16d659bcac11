from random import Random

from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import Draw
from cardhall_shared.solitaire.rules import Rules
from cardhall_shared.solver.solve import Solution, solve
from cardhall_shared.solver.turning_point import MOST_UNDECIDED, Findings, find_turning_point
from tests.support.endgames import board, can_reach, endgame, played

# Each draw leaves one card fewer in the stock, so a stand-in for the solver can tell the step.
DRAWING = board("KS", stock=" ".join(rank + suit for rank in "A23456789T" for suit in "CD"), draw=1)
DRAWS = (Draw(),) * 20


def findings_given(verdicts):
    """A letter for each position: winnable, lost or undecided."""
    asked = []

    def judge(position):
        asked.append(len(position.waste))
        return Solution({"w": True, "l": False, "?": None}[verdicts[asked[-1]]])

    return find_turning_point(DRAWING, DRAWS, judge), asked


def test_the_losing_move_of_careless_games_agrees_with_a_plain_search():
    blunders = 0
    for seed in range(60):
        start = now = endgame(seed, Rules(), cards_left=14)
        whim, moves = Random(seed), []
        while len(moves) < 12 and (legal := legal_moves(now)):
            moves.append(whim.choice(legal))
            now = apply(now, moves[-1])
        findings = find_turning_point(start, moves, solve)
        assert findings.last_winnable is None or played(start, findings.win).won
        if number := findings.losing_move:
            blunders += 1
            assert findings.win[: number - 1] == tuple(moves[: number - 1])
            assert can_reach(played(start, moves[:number]), lambda each: each.won, 50_000) is False
    assert blunders


def test_the_border_is_found_wherever_it_is_in_a_few_searches():
    for number in range(1, 21):
        findings, asked = findings_given("w" * number + "l" * (21 - number))
        assert findings.losing_move == number
        assert len(asked) <= 6


def test_no_move_is_blamed_for_a_deal_that_was_always_lost_or_is_not_lost_yet():
    assert findings_given("l" * 21)[0] == Findings(first_lost=0)
    assert Findings(first_lost=0).losing_move is None
    assert findings_given("w" * 21) == (Findings(20, None, DRAWS), [20])


def test_an_undecided_position_is_stepped_round_unless_it_lies_on_the_border():
    assert findings_given("wwwlllllll?llllllllll")[0].losing_move == 3
    findings, _ = findings_given("www??llllllllllllllll")
    assert (findings.last_winnable, findings.first_lost, findings.losing_move) == (2, 5, None)


def test_a_game_that_is_too_hard_is_given_up():
    findings, asked = findings_given("?" * 21)
    assert (findings, len(asked)) == (Findings(), MOST_UNDECIDED)
