"""What hands are worth against one up card, when they go on by basic strategy.

Every figure here is in stakes, and counts a round in which the dealer has a natural as nothing. That lets
cards be drawn with their plain chances although the dealer has peeked. Dividing by `no_natural` gives the
worth to a player who has seen the peek find nothing.
"""

from collections.abc import Iterator

from cardhall_shared.blackjack.hand import Hand, count
from cardhall_shared.blackjack.legality import has_a_choice, legal_moves
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.odds.dealer import chance_of_natural, final_totals
from cardhall_shared.blackjack.odds.unseen import ACE, Unseen, cards_worth, chance_of, draws, without
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.cards import Card

Points = tuple[int, ...]


class Showdown:
    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up = rules, up
        self._up_card = cards_worth(up)[0]
        self._standing: dict[tuple[int, Unseen], float] = {}
        self._after_hit: dict[tuple[Points, Unseen], float] = {}

    def no_natural(self, unseen: Unseen) -> float:
        return 1 - chance_of_natural(self._up, unseen)

    def legal_moves(self, hand: Points, hands_held: int = 1) -> tuple[Move, ...]:
        held = Hand(cards_worth(*hand), 0, from_split=hands_held > 1)
        if not has_a_choice(held, hands_held, self._rules):
            return ("stand",)
        spot = Spot(0, 0, (held,) * hands_held)
        return legal_moves(Round(self._rules, (spot,), (self._up_card,), 0, "playing", 0, 0))

    def played(self, hand: Points, unseen: Unseen, hands_held: int = 1) -> float:
        """Two cards, played by basic strategy."""
        move = self._basic(cards_worth(*hand), self.legal_moves(hand, hands_held))
        return self.worth(move, hand, unseen, hands_held)

    def worth(self, move: Move, hand: Points, unseen: Unseen, hands_held: int = 1) -> float:
        match move:
            case "stand":
                return self._stand(hand, unseen)
            case "hit":
                return sum([chance * self._play_on(more, left) for more, chance, left in _hits(hand, unseen)])
            case "double":
                return 2 * sum(
                    [chance * self._stand(more, left) for more, chance, left in _hits(hand, unseen)]
                )
            case "split":
                return self._split(hand[0], unseen, hands_held)
            case "surrender":
                return -self.no_natural(unseen) / 2
            case "insure" | "decline":
                raise ValueError("Insurance is settled before the hand is played.")

    def _basic(self, cards: tuple[Card, ...], legal: tuple[Move, ...]) -> Move:
        return basic_play(cards, self._up_card, legal, self._rules)

    def _play_on(self, hand: Points, unseen: Unseen) -> float:
        if sum(hand) > 21:
            return -self.no_natural(unseen)
        if (hand, unseen) not in self._after_hit:
            move = self._basic(cards_worth(*hand), ("hit", "stand"))
            self._after_hit[hand, unseen] = self.worth(move, hand, unseen)
        return self._after_hit[hand, unseen]

    def _stand(self, hand: Points, unseen: Unseen) -> float:
        total = count(cards_worth(*hand))[0] if ACE in hand else sum(hand)
        if total > 21:
            return -self.no_natural(unseen)
        if (total, unseen) not in self._standing:
            as_good = final_totals(self._up, unseen, self._rules.dealer_hits_soft_17, lowest=total)
            # Count every round as won. Then a push is one stake worse, and a loss two.
            shortfall = 2 * sum(as_good.values()) - as_good.get(total, 0)
            self._standing[total, unseen] = self.no_natural(unseen) - shortfall
        return self._standing[total, unseen]

    def _split(self, points: int, unseen: Unseen, hands_held: int) -> float:
        return self._fill(points, unseen, hands_held + 1, waiting=2, filled=0)

    def _fill(self, points: int, unseen: Unseen, hands_held: int, waiting: int, filled: int) -> float:
        """Split hands, of which `waiting` need a second card and `filled` have had one that made no pair.

        Only the pair's own cards leave `unseen`. What one hand draws makes no difference to the average of
        another, except that `filled` hands are known not to have drawn that card, which is all but ignored.
        """
        pair = (points, points)
        if not waiting or self._basic(cards_worth(*pair), self.legal_moves(pair, hands_held)) != "split":
            worths = {
                second: chance * self.played((points, second), left, hands_held)
                for second, chance, left in draws(unseen)
                if waiting or second != points
            }
            unpaired = sum(worth for second, worth in worths.items() if second != points)
            return waiting * sum(worths.values()) + filled * unpaired / (1 - chance_of(unseen, points))
        paired = unseen[points - 1] / (sum(unseen) - filled)
        worth = (1 - paired) * self._fill(points, unseen, hands_held, waiting - 1, filled + 1)
        if paired:
            worth += paired * self._fill(points, without(unseen, points), hands_held + 1, waiting + 1, filled)
        return worth


def _hits(hand: Points, unseen: Unseen) -> Iterator[tuple[Points, float, Unseen]]:
    for points, chance, left in draws(unseen):
        yield tuple(sorted((*hand, points))), chance, left
