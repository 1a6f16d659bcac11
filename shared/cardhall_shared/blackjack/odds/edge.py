"""The house edge: what basic strategy loses on average, for one seat and a full shoe."""

from cardhall_shared.blackjack import engine
from cardhall_shared.blackjack.odds.showdown import Showdown
from cardhall_shared.blackjack.odds.unseen import ACE, TEN, Unseen, cards_worth, draws, full_shoe
from cardhall_shared.blackjack.payout import hand_net
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.chips import chips


def edge_percent(rules: Rules) -> float:
    """As a percentage of the first stake. Below zero, the game favours the player."""
    return -100 * sum(
        chance * _against(up, left, rules) for up, chance, left in draws(full_shoe(rules.decks))
    )


def _against(up: int, unseen: Unseen, rules: Rules) -> float:
    showdown, worth = Showdown(rules, up), 0.0
    for first, first_chance, rest in draws(unseen):
        for second, second_chance, left in draws(rest):
            no_natural = showdown.no_natural(left)
            if {first, second} == {ACE, TEN}:
                hand_worth = no_natural * _natural_pays(rules)
            else:
                hand_worth = showdown.played((first, second), left) - (1 - no_natural)
            worth += first_chance * second_chance * hand_worth
    return worth


def _natural_pays(rules: Rules) -> float:
    round_, _ = engine.deal(rules, {0: chips(1)}, cards_worth(ACE, 9, TEN, 9))
    return hand_net(round_, round_.spots[0].hands[0]) / chips(1)
