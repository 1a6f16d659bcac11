import pytest

from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.strategy import basic_strategy, clock_move
from cardhall_shared.simulation import Totals, simulate_batch

EVERYTHING = ("hit", "stand", "double", "split", "surrender")


def row(hand, legal=EVERYTHING, **rules):
    """The play against 2 to ace: hit, stand, double, sPlit or suRrender."""
    cards = [rank + "S" for rank in hand]
    legal = [move for move in legal if move != "split" or hand[0] == hand[1]]
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    return "".join(letters[basic_strategy(cards, up + "H", legal, Rules(**rules))] for up in "23456789TA")


@pytest.mark.parametrize(
    ("hand", "hits_soft_17", "stands_on_soft_17"),
    [
        ("54", "HDDDDHHHHH", "HDDDDHHHHH"),
        ("55", "DDDDDDDDHH", "DDDDDDDDHH"),
        ("65", "DDDDDDDDDD", "DDDDDDDDDH"),
        ("T2", "HHSSSHHHHH", "HHSSSHHHHH"),
        ("T5", "SSSSSHHHRR", "SSSSSHHHRH"),
        ("T7", "SSSSSSSSSR", "SSSSSSSSSS"),
        ("A4", "HHDDDHHHHH", "HHDDDHHHHH"),
        ("A7", "DDDDDSSHHH", "SDDDDSSHHH"),
        ("A8", "SSSSDSSSSS", "SSSSSSSSSS"),
        ("44", "HHHPPHHHHH", "HHHPPHHHHH"),
        ("88", "PPPPPPPPPR", "PPPPPPPPPP"),
        ("99", "PPPPPSPPSS", "PPPPPSPPSS"),
    ],
)
def test_basic_strategy_follows_the_standard_chart(hand, hits_soft_17, stands_on_soft_17):
    assert row(hand) == hits_soft_17
    assert row(hand, dealer_hits_soft_17=False) == stands_on_soft_17


def test_basic_strategy_falls_back_when_its_play_is_not_allowed():
    assert row("A7", legal=("hit", "stand")) == "SSSSSSSHHH"
    assert row("66", double_after_split=False) == "HPPPPHHHHH"


@pytest.mark.parametrize(
    ("cards", "move"),
    [("6C 5C", "hit"), ("7C 5C", "stand"), ("AC 6C", "hit"), ("AC 7C", "stand"), ("AC 6C KC", "stand")],
)
def test_the_clock_hits_hard_11_and_soft_17_and_no_higher(cards, move):
    assert clock_move(cards.split(), EVERYTHING) == move


def test_the_clock_declines_insurance_and_never_hits_a_split_ace():
    assert clock_move(["2C", "3C"], ("insure", "decline")) == "decline"
    assert clock_move(["AC", "AD"], ("stand", "split")) == "stand"


def test_a_simulation_finds_the_known_edge_and_spread():
    # Eric Farmer's blackjack analyser gives 2.8843% for these rules; the usual game's edge is 0.62%.
    totals = simulate_batch(Rules(blackjack_pays="1:1"), 60_000, "test")
    assert totals.edge_percent == pytest.approx(2.8843, abs=3 * totals.standard_error)
    assert totals.standard_deviation == pytest.approx(1.135, abs=0.02)


def test_totals_give_the_sample_statistics():
    totals = Totals(2, 0, 200) + Totals(2, -20, 200)  # +1, -1, -1 and -1 bets
    assert (totals.edge_percent, totals.standard_deviation, totals.standard_error) == (50, 1, 50)
