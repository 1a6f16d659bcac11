from contextlib import suppress
from itertools import product
from random import Random

import pytest

from cardhall_shared.cards import DECK, SUITS, card_of
from cardhall_shared.errors import Refused
from cardhall_shared.solitaire import moves
from cardhall_shared.solitaire.board import Board, Pile, deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import parse_move
from cardhall_shared.solitaire.rules import PRESETS, Rules
from tests.support.decks import seed, winnable

PILES = range(7)
EVERY_MOVE = [
    moves.Draw(),
    moves.WasteHome(),
    *map(moves.WasteToPile, PILES),
    *map(moves.PileHome, PILES),
    *[moves.PileToPile(*each) for each in product(PILES, PILES, range(1, 15))],
    *[moves.TakeBack(*each) for each in product(SUITS, PILES)],
]


def board(*piles, stock="", waste="", home=(0, 0, 0, 0), **rules):
    """A pile is written `face down / face up`."""
    parts = [pile.rpartition("/") for pile in (*piles, *[""] * (7 - len(piles)))]
    piles = tuple(Pile(tuple(down.split()), tuple(up.split())) for down, _, up in parts)
    return Board(Rules(**rules), piles, tuple(stock.split()), tuple(waste.split()), home)


def after(start, texts):
    for text in texts.split():
        start = apply(start, parse_move(text))
    return start


def refusal(start, text):
    with pytest.raises(Refused) as refused:
        after(start, text)
    return refused.value.reason


def test_a_deal_is_seven_piles_with_their_top_cards_up_and_a_stock_of_24():
    opening = opening_board(deal_from_seed(seed(1)), Rules())
    assert [(len(pile.face_down), len(pile.face_up)) for pile in opening.piles] == [(n, 1) for n in PILES]
    assert len(opening.stock) == 24


def test_a_foundation_is_built_in_one_suit_from_the_ace():
    start = board("AS", "2S", "2H", "3S")
    assert after(start, "t1>f t2>f t4>f").foundations == (0, 0, 0, 3)
    for wrong in ("t2>f", "t1>f t3>f", "t1>f t4>f"):
        assert "from the ace" in refusal(start, wrong)


def test_a_card_leaves_a_foundation_only_with_take_back():
    assert refusal(board("3H", home=(0, 0, 0, 2)), "fS>t1") == "A card never leaves a foundation."
    taken = after(board("3H", home=(0, 0, 0, 2), take_back=True), "fS>t1")
    assert (taken.piles[0].face_up, taken.home) == (("3H", "2S"), 1)


def test_piles_go_down_in_alternating_colours():
    start = board("9S", "8H", "8C", "7D", "TD")
    assert after(start, "t2>t1:1").piles[0].face_up == ("9S", "8H")
    for wrong in ("t3>t1:1", "t4>t1:1", "t5>t1:1"):
        assert "alternating" in refusal(start, wrong)


def test_the_house_rule_moves_the_top_card_or_all_face_up_cards_and_nothing_between():
    piles = ("2D / 9S 8H 7C", "8D", "TD", "9C")
    assert after(board(*piles), "t1>t2:1").piles[0].face_up == ("9S", "8H")
    assert after(board(*piles), "t1>t3:3").piles[2].face_up == ("TD", "9S", "8H", "7C")
    assert "top card, or all the face-up cards" in refusal(board(*piles), "t1>t4:2")
    assert after(board(*piles, partial_runs=True), "t1>t4:2").piles[3].face_up == ("9C", "8H", "7C")


def test_an_uncovered_card_turns_over_and_a_covered_one_cannot_be_lifted():
    start = board("2D 9C / 8H", "9S", "TD")
    assert after(start, "t1>t2:1").piles[0] == Pile(("2D",), ("9C",))
    assert "too few face-up" in refusal(start, "t1>t3:2")


def test_only_a_king_fills_a_space_even_from_the_bottom_of_a_pile():
    start = board("KS QH", "QD")
    assert after(start, "t1>t3:2").piles[2].face_up == ("KS", "QH")
    assert refusal(start, "t2>t3:1") == "Only a king fills a space."


def test_the_stock_turns_three_and_then_what_is_left():
    start = board(stock="2C 3C 4C 5C")
    assert after(start, "draw").waste == ("2C", "3C", "4C")
    assert after(start, "draw draw").waste == ("2C", "3C", "4C", "5C")
    assert after(board(stock="2C 3C", draw=1), "draw").waste == ("2C",)


def test_only_the_top_waste_card_plays_and_it_frees_the_next():
    assert after(board(waste="2C AC"), "w>f w>f").home == 2
    assert "from the ace" in refusal(board(waste="AC 2C"), "w>f")


def test_the_waste_turns_back_in_its_first_order_as_often_as_wanted():
    start = board(stock="2C 3C 4C 5C")
    assert after(start, "draw draw draw " * 20).stock == start.stock
    assert "no cards left" in refusal(board(), "draw")


def test_the_game_is_won_and_over_when_all_52_are_home():
    deal, line = winnable("classic", to_the_last_card=True)
    end = after(opening_board(deal_from_seed(deal), PRESETS["classic"]), " ".join(line))
    assert (end.won, legal_moves(end)) == (True, [])
    assert refusal(end, "fS>t1") == "The game is won."


def test_stock_cards_count_as_covered_only_until_they_are_first_turned():
    start = board("9D / 8H", stock="2C 3C 4C 5C")
    assert after(start, "draw").covered() == {"9D", "5C"}
    assert after(start, "draw draw draw").covered() == {"9D"}


def test_every_move_has_a_text_form_that_reads_back():
    assert [parse_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE
    assert {parse_move(text) for text in ("", "t8>f", "t1>t2", "t1>t2:0", "w>t0", "fX>t1", "draw\n")} == {
        None
    }


@pytest.mark.parametrize(
    "rules", [Rules(*each) for each in product((1, 3), (False, True), (False, True))], ids=str
)
@pytest.mark.parametrize("deals", [1, pytest.param(3, marks=pytest.mark.soak)])
def test_random_play_keeps_52_cards_and_accepts_just_the_listed_moves(rules, deals):
    random = Random(str(rules))
    for number in range(deals):
        now = opening_board(deal_from_seed(seed((rules, number))), rules)
        for _ in range(150):
            accepted = {}
            for move in EVERY_MOVE:
                with suppress(Refused):
                    accepted[move] = apply(now, move)
            assert sorted(map(str, legal_moves(now))) == sorted(map(str, accepted))
            now = random.choice(list(accepted.values()))
            home = [card_of(rank + 1, suit) for suit in SUITS for rank in range(now.foundation(suit))]
            on_piles = [card for pile in now.piles for card in pile.face_down + pile.face_up]
            assert sorted([*home, *on_piles, *now.stock, *now.waste]) == sorted(DECK)
