"""Reference figures are from Eric Farmer's blackjack analyser 7.6 (possibly-wrong/blackjack)."""

import json
import re
from pathlib import Path

import pytest

from cardhall_shared.blackjack import engine
from cardhall_shared.blackjack.legality import legal_moves
from cardhall_shared.blackjack.odds.advice import advise
from cardhall_shared.blackjack.odds.dealer import final_totals
from cardhall_shared.blackjack.odds.edge import edge_percent
from cardhall_shared.blackjack.odds.unseen import full_shoe, without
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.strategy import basic_strategy
from cardhall_shared.cards import DECK
from tests.support.charts import survey

FIRST_PLAY = ("hit", "stand", "double")
MANUAL = Path(__file__).parents[3] / "docs/rules.md"


def advice(cards, up, legal=FIRST_PLAY, hands_held=1, **rules):
    return advise(cards.split(), up, legal, Rules(**rules), hands_held)


def through_the_engine(cards, move, rules):
    """The worth of a move, from every way that the real engine can finish the round. Slow, but plain."""
    shoe = list(DECK * rules.decks)
    for card in cards:
        shoe.remove(card)

    def play(dealt):
        round_, _ = engine.deal(rules, {0: 10}, dealt)
        if round_.phase == "over":
            return None  # the peek found a natural
        round_, _ = engine.apply(round_, move, dealt)
        while round_.phase != "over":
            then = basic_strategy(round_.hand.cards, round_.dealer[0], legal_moves(round_), rules)
            round_, _ = engine.apply(round_, then, dealt)
        return spot_net(round_, round_.spots[0]) / 10

    def finishes(dealt, left, chance):
        try:
            if (net := play(dealt)) is not None:
                yield chance, net
        except engine.OutOfCards:
            for ranks in (*"A23456789", "TJQK"):
                if alike := [card for card in left if card[0] in ranks]:
                    rest = left.copy()
                    rest.remove(alike[0])
                    yield from finishes([*dealt, alike[0]], rest, chance * len(alike) / len(left))

    ends = list(finishes(cards, shoe, 1))
    return sum(chance * net for chance, net in ends) / sum(chance for chance, _net in ends)


@pytest.mark.parametrize("move", [*FIRST_PLAY, "surrender"])
def test_a_move_is_worth_what_the_engine_pays_for_it_after_a_peek(move):
    rules = Rules(decks=1, surrender=True)
    worth = advise(["9S", "7D"], "KC", [move], rules).worths[move]
    assert worth == pytest.approx(through_the_engine(["9S", "KC", "7D"], move, rules), abs=1e-12)


@pytest.mark.parametrize(
    ("up", "hits_soft_17", "totals"),
    [
        (2, True, [0.130070921308, 0.135977546358, 0.131607495963, 0.125661710045, 0.120021801152]),
        (6, False, [0.165706610893, 0.106194044241, 0.106431238253, 0.101550922556, 0.097275579696]),
        (1, True, [0.057270458865, 0.142821739494, 0.142935043891, 0.143284223168, 0.065857831896]),
    ],
)
def test_the_dealer_ends_on_each_total_as_often_as_the_reference_says(up, hits_soft_17, totals):
    found = final_totals(up, without(full_shoe(6), up), hits_soft_17)
    assert list(found.values()) == pytest.approx(totals, abs=1e-11)


def test_insurance_is_worth_a_little_less_than_nothing():
    found = advice("TS 9D", "AC", ("insure", "decline"))
    assert found.worths == {"insure": pytest.approx(95 / 309 - 214 / 309 / 2), "decline": 0}
    assert found.play == found.best == "decline"


def test_a_split_is_worth_less_as_the_seat_runs_out_of_hands():
    worths = [advice("8S 8D", "7C", ["split"], held).worths["split"] for held in (1, 2, 3)]
    assert worths[0] > worths[1] > worths[2]
    assert worths[2] == advice("8S 8D", "7C", ["split"], max_hands=2).worths["split"]


def test_split_aces_are_worth_more_with_each_freedom():
    def worth(**rules):
        return advice("AS AD", "9C", ["split"], **rules).worths["split"]

    assert worth() < worth(resplit_aces=True) < worth(resplit_aces=True, hit_split_aces=True)


def test_the_exact_cards_can_beat_the_chart():
    found = advice("7S 5D 4C", "TC", ("hit", "stand"))
    assert (found.play, found.best) == ("hit", "stand")


@pytest.mark.parametrize("decks", [pytest.param(1, marks=pytest.mark.soak), 6])
def test_the_chart_is_best_on_average_and_the_manual_lists_the_exceptions(decks):
    """`python -m tests.manual.coach` does the same for every shoe and both dealers."""
    wrong_cells, exceptions = survey(Rules(decks=decks, surrender=True))
    rows = re.findall(
        r"^\| (\w-\w) \| (\w) \| (\w+) \| (\w+) \| ([\d ]*)\|", MANUAL.read_text(), re.MULTILINE
    )
    assert wrong_cells == set()
    assert exceptions == {tuple(row[:4]) for row in rows if str(decks) in row[4]}


def test_the_edge_command_gives_the_reference_figure(command):
    report = json.loads(command("edge", "--rule", "blackjack_pays=6:5", "--json").out)
    assert report["edge_percent"] == pytest.approx(1.9778, abs=0.001)


def test_the_edge_follows_the_rules():
    rules = Rules(dealer_hits_soft_17=False, double_after_split=False)
    assert edge_percent(rules) == pytest.approx(0.5476, abs=0.001)


def test_a_bad_rule_gets_one_sentence(command):
    assert "decks" in command("edge", "--rule", "decks=9").complaint
