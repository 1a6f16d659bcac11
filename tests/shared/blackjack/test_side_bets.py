from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cardhall_shared.blackjack import engine
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.cards import DECK


def dealt(first, second, up, hole="7C", stakes=SideStakes(1, 1)):  # noqa: B008
    round_, _ = engine.deal(Rules(), {0: 10}, (first, up, second, hole), {0: stakes})
    return round_


def test_every_deal_of_six_decks_gives_the_house_edges_in_the_manual():
    ways, nets = 0, Counter()
    # No suit is favoured, so the deals that begin with a spade stand for all.
    for first, second, up in product([card for card in DECK if card[1] == "S"], DECK, DECK):
        copies = 6 * (6 - (second == first)) * (6 - (up == first) - (up == second))
        ways += copies
        for result in dealt(first, second, up).spots[0].side_bets:
            nets[result.kind] += copies * result.net
    assert 4 * ways == 312 * 311 * 310
    edges = {kind: Fraction(-net, ways) for kind, net in nets.items()}
    assert edges["pairs"] == Fraction(19, 311)
    assert {kind: f"{float(edge):.2%}" for kind, edge in edges.items()} == {
        "pairs": "6.11%",
        "three_card": "3.24%",
    }


@pytest.mark.parametrize(
    ("cards", "pairs", "three_card"),
    [
        ("8S 8S 2D", ("same_suit", 25), (None, -1)),
        ("8H 8D 8C", ("same_colour", 12), ("three_of_a_kind", 9)),
        ("8H 8C 2D", ("mixed_colours", 6), (None, -1)),
        ("KH QH 2H", (None, -1), ("flush", 9)),
        ("AS 3D 2C", (None, -1), ("straight", 9)),
        ("KS AD QC", (None, -1), ("straight", 9)),
        ("KS AD 2C", (None, -1), (None, -1)),
    ],
)
def test_what_each_deal_makes(cards, pairs, three_card):
    results = dealt(*cards.split()).spots[0].side_bets
    assert [(each.made, each.net) for each in results] == [pairs, three_card]


def test_a_side_bet_is_paid_even_when_the_dealer_has_a_natural():
    round_ = dealt("8H", "8C", "KD", hole="AS", stakes=SideStakes(pairs=5))
    assert spot_net(round_, round_.spots[0]) == 30 - 10
