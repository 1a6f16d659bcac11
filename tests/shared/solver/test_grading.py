from msgspec.structs import replace

from cardhall_shared.solitaire.board import Pile, deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.rules import Rules
from cardhall_shared.solver import grading
from cardhall_shared.solver.game import Game
from cardhall_shared.solver.grading import blind_wins, grade, winnable_grade
from cardhall_shared.solver.line import line_of
from cardhall_shared.solver.playout import play_blind
from cardhall_shared.solver.solve import solve
from tests.support.decks import seed
from tests.support.endgames import board, played


def deal(number):
    return opening_board(deal_from_seed(seed(number)), Rules())


def moves_while_hidden(start, cards, whim):
    """A playout's moves, up to the one that shows any of these cards."""
    moves, now = [], start
    for move in line_of(start, play_blind(Game(start), whim).trail):
        if not cards <= now.covered():
            break
        moves.append(move)
        now = apply(now, move)
    return moves


def test_only_deals_with_a_proven_win_are_graded_and_every_grade_turns_up():
    grades = [winnable_grade(seed(number), "house") for number in range(16)]
    assert set(grades) == {"easy", "medium", "hard", None}
    for number, given in enumerate(grades):
        assert bool(solve(deal(number), max_positions=grading.PROOF_POSITIONS).winnable) == bool(given)


def test_a_sure_win_is_easy_and_a_sure_loss_is_hard():
    assert grade(board("KC / QC", home=(11, 13, 13, 13)), seed(0)) == "easy"
    assert grade(board("QC / KC", home=(11, 13, 13, 13)), seed(0)) == "hard"


def test_the_seed_settles_the_playouts():
    assert blind_wins(deal(0), seed(1)) == blind_wins(deal(0), seed(1))
    assert len({play_blind(Game(deal(0)), seed(number)).trail for number in range(5)}) > 1


def test_a_playout_is_a_legal_game_that_ends_as_it_says():
    outcomes = set()
    for number in range(60):
        playout = play_blind(Game(deal(number)), seed(number))
        assert played(deal(number), line_of(deal(number), playout.trail)).won == playout.won
        outcomes.add(playout.won)
    assert outcomes == {True, False}


def test_a_playout_cannot_see_face_down_cards():
    for number in range(30):
        start = deal(number)
        *others, last = start.piles
        deepest = last.face_down[:5]
        swapped = replace(start, piles=(*others, Pile(deepest[::-1] + last.face_down[5:], last.face_up)))
        games = [moves_while_hidden(each, set(deepest), seed(number)) for each in (start, swapped)]
        assert games[0] == games[1]
