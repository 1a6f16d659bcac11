"""The coach's answer for one hand. It counts no cards: the shoe is full, less this hand and the up card."""

from collections.abc import Sequence

from msgspec import Struct

from cardhall_shared.blackjack.hand import POINTS
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.odds.dealer import chance_of_natural
from cardhall_shared.blackjack.odds.showdown import Showdown
from cardhall_shared.blackjack.odds.unseen import full_shoe, without
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.cards import Card


class Advice(Struct, frozen=True):
    play: Move  # by basic strategy, which goes by the hand's total
    # What each legal move wins on average, in stakes of this hand. For insurance, it is that bet's own worth.
    worths: dict[Move, float]

    @property
    def best(self) -> Move:
        """For these very cards. It is nearly always `play`."""
        return max(self.worths, key=lambda move: (self.worths[move], move == self.play))


def advise(
    cards: Sequence[Card], up_card: Card, legal: Sequence[Move], rules: Rules, hands_held: int = 1
) -> Advice:
    """`hands_held` is more than one after a split."""
    hand, up = tuple([POINTS[card] for card in cards]), POINTS[up_card]
    unseen = without(full_shoe(rules.decks), up, *hand)
    worths: dict[Move, float]
    if "decline" in legal:
        # Half a stake, paid 2 to 1.
        insured = (3 * chance_of_natural(up, unseen) - 1) / 2
        worths = {move: insured if move == "insure" else 0.0 for move in legal}
    else:
        showdown = Showdown(rules, up)
        peeked = showdown.no_natural(unseen)
        worths = {move: showdown.worth(move, hand, unseen, hands_held) / peeked for move in legal}
    return Advice(basic_play(cards, up_card, legal, rules), worths)
