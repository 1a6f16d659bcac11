"""What hands are worth against one up card, when they go on by basic strategy.

Every figure here is in stakes, and counts a round in which the dealer has a natural as nothing. That lets
cards be drawn with their plain chances although the dealer has peeked. Dividing by `no_natural` gives the
worth to a player who has seen the peek find nothing.
"""

from collections.abc import Callable

from cardhall_shared.blackjack.hand import Hand
from cardhall_shared.blackjack.legality import has_a_choice, legal_moves
from cardhall_shared.blackjack.odds._chances import BUST, Chances
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.odds.dealer import chance_of_natural
from cardhall_shared.blackjack.odds.unseen import ACE, Unseen, cards_worth, chance_of, draws, without
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.cards import Card

Points = tuple[int, ...]


class Showdown:
    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up = rules, up
        self._up_card = cards_worth(up)[0]
        self._dealer = Chances(up, rules.dealer_hits_soft_17)
        self._standing: dict[tuple[int, Unseen], float] = {}
        self._hitting: dict[tuple[tuple[int, bool], Unseen], float] = {}
        self._first_moves: dict[tuple[Points, int], Move] = {}
        self._hits: dict[tuple[int, bool], bool] = {}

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
        return self.worth(self._first_move(hand, hands_held), hand, unseen, hands_held)

    def worth(self, move: Move, hand: Points, unseen: Unseen, hands_held: int = 1) -> float:
        staked = self.no_natural(unseen)
        match move:
            case "stand":
                return self._paid_for_standing(hand, unseen) - staked
            case "hit":
                return self._paid_for_a_card(hand, unseen, self._paid_for_playing_on) - staked
            case "double":
                return 2 * (self._paid_for_a_card(hand, unseen, self._paid_for_standing) - staked)
            case "split":
                return self._split(hand[0], unseen, hands_held)
            case "surrender":
                return -staked / 2
            case "insure" | "decline":
                raise ValueError("Insurance is settled before the hand is played.")

    def _first_move(self, hand: Points, hands_held: int) -> Move:
        if (key := (hand, hands_held)) not in self._first_moves:
            self._first_moves[key] = self._basic(cards_worth(*hand), self.legal_moves(hand, hands_held))
        return self._first_moves[key]

    def _basic(self, cards: tuple[Card, ...], legal: tuple[Move, ...]) -> Move:
        return basic_play(cards, self._up_card, legal, self._rules)

    # These give what comes back for each stake, so that a bust needs no working out.

    def _paid_for_a_card(
        self, hand: Points, unseen: Unseen, then: Callable[[Points, Unseen], float]
    ) -> float:
        paid, left = 0.0, list(unseen)
        for place, copies in enumerate(unseen[: max(0, 21 - sum(hand))]):
            if copies > 0:
                left[place] = copies - 1
                paid += copies * then((*hand, place + 1), tuple(left))
                left[place] = copies
        return paid / sum(unseen)

    def _paid_for_playing_on(self, hand: Points, unseen: Unseen) -> float:
        # Past two cards, the chart goes by the total alone.
        counted = sum(hand), ACE in hand
        if (hits := self._hits.get(counted)) is None:
            hits = self._hits[counted] = self._basic(cards_worth(*hand), ("hit", "stand")) == "hit"
        if not hits:
            return self._paid_for_standing(hand, unseen)
        if (paid := self._hitting.get(key := (counted, unseen))) is None:
            paid = self._hitting[key] = self._paid_for_a_card(hand, unseen, self._paid_for_playing_on)
        return paid

    def _paid_for_standing(self, hand: Points, unseen: Unseen) -> float:
        total = sum(hand)
        if total <= 11 and ACE in hand:
            total += 10
        if total > 21:
            return 0.0
        if (paid := self._standing.get(key := (max(total, 16), unseen))) is None:
            paid = self._standing[key] = self._paid_for_total(total, unseen)
        return paid

    def _paid_for_total(self, total: int, unseen: Unseen) -> float:
        """Two stakes for a win and one for a push, summed from whichever side is less work."""
        if total < 17:
            return 2 * self._dealer.of((BUST,), unseen)[0]
        if total == 17:
            push, win = self._dealer.of((17, BUST), unseen)
            return 2 * win + push
        push, *losses = self._dealer.of(range(total, BUST), unseen)
        return 2 * (self.no_natural(unseen) - sum(losses)) - push

    def _split(self, points: int, unseen: Unseen, hands_held: int) -> float:
        return self._fill(points, unseen, hands_held + 1, waiting=2, filled=0)

    def _fill(self, points: int, unseen: Unseen, hands_held: int, waiting: int, filled: int) -> float:
        """Split hands, of which `waiting` need a second card and `filled` have had one that made no pair.

        Only the pair's own cards leave `unseen`. What one hand draws makes no difference to the average of
        another, except that `filled` hands are known not to have drawn that card, which is all but ignored.
        """
        if not waiting or self._first_move((points, points), hands_held) != "split":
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
