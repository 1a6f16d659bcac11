import pytest

from tests.support.processes import cardhall_json


def test_a_seed_gives_the_same_figures_again_and_rules_are_applied():
    arguments = ("simulate", "--rounds", 10_500, "--seed", 7)
    first, again = cardhall_json(*arguments), cardhall_json(*arguments)
    stingy = cardhall_json(*arguments, "--rule", "blackjack_pays=6:5", "--rule", "surrender=False")
    assert first == again
    assert first["rounds"] == 10_500
    # The same cards, with 0.3 of a bet less on the 4.5% of rounds that are winning naturals.
    assert stingy["edge_percent"] - first["edge_percent"] == pytest.approx(1.36, abs=0.25)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [("decks", "KEY=VALUE"), ("dekcs=2", "did you mean decks"), ("decks=many", "whole number")],
)
def test_a_bad_rule_gets_one_sentence(command, rule, cause):
    assert cause in command("simulate", "--rounds", 1, "--rule", rule).complaint
