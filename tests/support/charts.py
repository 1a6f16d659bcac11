"""Goes through every first two cards, to hold basic strategy against what the moves are worth."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement

from cardhall_shared.blackjack.hand import count
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.odds.showdown import Showdown
from cardhall_shared.blackjack.odds.unseen import ALL_POINTS, cards_worth, chance_of, full_shoe, without

NAMES = dict(zip(ALL_POINTS, "A23456789T", strict=True))
# A table may forbid these, and a third card does.
BARRED = ((), ("surrender",), ("surrender", "double"))


def first_hands(rules, up):
    """Each hand that is asked for a move, with its chance and what each move is worth."""
    showdown, shoe = Showdown(rules, up), without(full_shoe(rules.decks), up)
    for low, high in combinations_with_replacement(ALL_POINTS, 2):
        if (low, high) != (1, 10):
            hand, unseen = (high, low), without(shoe, low, high)
            chance = chance_of(shoe, low) * chance_of(without(shoe, low), high) * (1 + (low != high))
            yield (
                hand,
                chance,
                {move: showdown.worth(move, hand, unseen) for move in showdown.legal_moves(hand)},
            )


def disagreements(rules, hand, up, worths):
    """(basic strategy's play, the best move) wherever they differ, with any moves barred."""
    for barred in BARRED:
        legal = [move for move in worths if move not in barred]
        play, best = (
            basic_play(cards_worth(*hand), *cards_worth(up), legal, rules),
            max(legal, key=worths.get),
        )
        if play != best:
            yield play, best


def survey(rules, ups=ALL_POINTS):
    """The cells of the chart that are wrong on average, and the hands whose exact cards change the answer."""
    wrong_cells, exceptions = set(), set()
    for up in ups:
        cells, examples = defaultdict(Counter), {}
        for hand, chance, worths in first_hands(rules, up):
            cell = hand if "split" in worths else count(cards_worth(*hand))
            cells[cell].update({move: chance * worth for move, worth in worths.items()})
            examples[cell] = hand
            name = "-".join(NAMES[points] for points in (hand[::-1] if 1 in hand else hand))
            exceptions |= {(name, NAMES[up], *pair) for pair in disagreements(rules, hand, up, worths)}
        for cell, worths in cells.items():
            wrong_cells |= {(cell, up, *pair) for pair in disagreements(rules, examples[cell], up, worths)}
    return wrong_cells, exceptions
