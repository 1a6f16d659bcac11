from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cardhall_shared.solitaire.board import FACE_DOWN_AT_THE_DEAL, Pile, deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import Draw, TakeBack
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.hints import Hint, finishing_moves, hint
from tests.support.decks import seed
from tests.support.endgames import EVERY_RULES, board, can_reach, endgame, played


def with_covered_cards_shuffled(start, whim):
    covered = sorted(start.covered())
    swap = dict(zip(covered, whim.sample(covered, len(covered)), strict=True))
    piles = tuple(Pile(tuple(map(swap.get, pile.face_down)), pile.face_up) for pile in start.piles)
    return replace(start, piles=piles, stock=tuple(swap.get(card, card) for card in start.stock))


def gains_on(start):
    return lambda now: now.home > start.home or now.covered() != start.covered()


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_no_moves_left_is_said_just_when_no_play_gains_anything(rules):
    said = Counter()
    for number in range(80):
        start = endgame(number, rules, cards_left=14)
        advice = hint(start)
        if advice.no_moves_left:
            assert not can_reach(start, gains_on(start), most_positions=300), number
        else:
            assert gains_on(start)(played(start, advice.moves)), number
        said[advice.no_moves_left] += 1
    assert min(said[True], said[False]) >= 5


@pytest.mark.parametrize("preset", PRESETS)
def test_hints_never_depend_on_an_unseen_card_and_lead_to_an_end(preset):
    whim = Random(0)
    for number in range(3):
        now, met = opening_board(deal_from_seed(seed(number)), PRESETS[preset]), set()
        while (advice := hint(now)).moves:
            assert hint(with_covered_cards_shuffled(now, whim)) == advice
            assert now not in met
            met.add(now)
            now = apply(now, advice.moves[0])
        assert now.won or advice.no_moves_left


def test_late_in_a_game_no_hint_turns_the_stock_past_a_card_that_can_go_home():
    late_draws = 0
    for number in range(6):
        now = opening_board(deal_from_seed(seed(number)), PRESETS["easy"])
        while moves := hint(now).moves:
            if moves[0] == Draw() and now.uncovered == FACE_DOWN_AT_THE_DEAL:
                late_draws += 1
                assert not [move for move in legal_moves(now) if str(move).endswith(">f")]
            now = apply(now, moves[0])
    assert late_draws > 10


@pytest.mark.parametrize(("preset", "number"), [("classic", 23), ("easy", 54)])
def test_a_card_goes_home_before_a_draw_though_another_suit_must_come_back(preset, number):
    now, first_moves = opening_board(deal_from_seed(seed(number)), PRESETS[preset]), []
    while moves := hint(now).moves:
        if Draw() in moves and any(isinstance(move, TakeBack) for move in moves):
            first_moves.append(str(moves[0]))
        now = apply(now, moves[0])
    assert "w>f" in first_moves


def test_a_card_that_the_next_one_from_the_stock_needs_is_not_sent_home():
    start = replace(board("KS / 8S", "TC", stock="9D", home=(9, 5, 5, 5)), redealt=True)
    assert "t2>f" in map(str, legal_moves(start))
    assert hint(start).moves[0] == Draw()


def test_there_is_a_move_left_while_the_stock_holds_an_unseen_card():
    assert hint(board("KD / KC", stock="QC", home=(11, 12, 13, 13))) == Hint((Draw(),))


def test_a_search_that_was_cut_short_does_not_say_that_no_moves_are_left():
    start = replace(board("JC / QC", "", waste="KD KC", home=(10, 12, 13, 13)), redealt=True)
    assert hint(start, max_positions=1) == Hint()
    assert hint(start).moves


def test_a_game_finishes_itself_once_every_card_is_face_up_in_a_pile():
    start = board("KC QD JC", "KD QC", "", home=(10, 11, 13, 13))
    assert played(start, finishing_moves(start)).won
    assert finishing_moves(board("KC / KD", home=(12, 12, 13, 13))) is None
    assert finishing_moves(board("KC", stock="KD", home=(12, 12, 13, 13))) is None
    assert finishing_moves(board("KC", waste="KD", home=(12, 12, 13, 13))) is None
