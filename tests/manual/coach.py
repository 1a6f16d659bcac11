"""Lists the hands that basic strategy plays wrongly: `python -m tests.manual.coach`, for about two minutes.

The first table is the one in docs/rules.md, and making it checks every cell of the chart for one to eight
decks and both dealers. The second has the three-card hands, under the default rules.
"""

from collections import defaultdict
from itertools import combinations_with_replacement, product

from cardhall_shared.blackjack.hand import count
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.odds.showdown import Showdown
from cardhall_shared.blackjack.odds.unseen import ALL_POINTS, cards_worth, full_shoe, without
from cardhall_shared.blackjack.rules import Rules
from tests.support.charts import NAMES, survey


def two_card_rows():
    found = defaultdict(lambda: {True: [], False: []})
    for decks, hits in product(range(1, 9), (True, False)):
        wrong_cells, exceptions = survey(Rules(decks=decks, dealer_hits_soft_17=hits, surrender=True))
        assert not wrong_cells, (decks, hits, wrong_cells)
        for exception in exceptions:
            found[exception][hits].append(str(decks))
    for exception, decks in sorted(found.items()):
        yield row(*exception, " ".join(decks[True]), " ".join(decks[False]))


def three_card_rows():
    rules, found = Rules(), defaultdict(list)
    for up in ALL_POINTS:
        showdown = Showdown(rules, up)
        for hand in combinations_with_replacement(ALL_POINTS, 3):
            total, soft = count(cards_worth(*hand))
            if total < 21:
                unseen, legal = without(full_shoe(rules.decks), up, *hand), ("hit", "stand")
                best = max(legal, key=lambda move: showdown.worth(move, hand, unseen))
                if best != (play := basic_play(cards_worth(*hand), *cards_worth(up), legal, rules)):
                    name = "-".join(NAMES[points] for points in reversed(hand))
                    found[f"{'soft' if soft else 'hard'} {total}", NAMES[up], play, best].append(name)
    for case, hands in sorted(found.items()):
        yield row(*case, ", ".join(hands))


def row(*cells):
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    print(*two_card_rows(), "", *three_card_rows(), sep="\n")
