"""Plays a round: `deal` begins it and `apply` makes one decision.

Both then run on by themselves to the next decision, or to the end. Both take `cards`, the shoe from this
round's first card onward, and raise `OutOfCards` if it is too short. As nothing has changed by then, the
caller can find more cards and make the same call again.
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cardhall_shared.blackjack import events
from cardhall_shared.blackjack.hand import POINTS, Hand, count, is_natural
from cardhall_shared.blackjack.legality import has_a_choice, objection
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.blackjack.side_bets import SideStakes, decide
from cardhall_shared.cards import Card
from cardhall_shared.errors import Refused

Step = tuple[Round, list[events.Event]]


class OutOfCards(Exception):
    pass


def deal(
    rules: Rules,
    bets: Mapping[int, int],
    cards: Sequence[Card],
    side_bets: Mapping[int, SideStakes] | None = None,
) -> Step:
    """`bets` gives the stake of each place in play, in playing order."""
    spots = tuple([Spot(place, bet, (Hand((), bet),)) for place, bet in bets.items()])
    felt = _Felt(Round(rules, spots, (), 0, "playing", 0, 0), cards)
    felt.deal()
    if side_bets:
        felt.decide_side_bets(side_bets)
    return felt.step()


def apply(round_: Round, move: Move, cards: Sequence[Card]) -> Step:
    if reason := objection(round_, move):
        raise Refused(reason)
    felt = _Felt(round_, cards)
    felt.play(move)
    return felt.step()


def cost_of(round_: Round, place: int, move: Move) -> int:
    """The further stake that a move takes."""
    if move == "insure":
        return round_.spot_at(place).insurance_cost
    return round_.hand.stake if move in ("double", "split") else 0


class _Felt:
    """A working copy of a round, for the length of one step."""

    def __init__(self, round_: Round, cards: Sequence[Card]) -> None:
        self.rules = round_.rules
        self.spots = list(round_.spots)
        self.dealer = round_.dealer
        self.cards = cards
        self.cards_used = round_.cards_used
        self.phase = round_.phase
        self.spot_index = round_.spot_index
        self.hand_index = round_.hand_index
        self.events: list[events.Event] = []

    def step(self) -> Step:
        spots = tuple(self.spots)
        turn = self.spot_index, self.hand_index
        return Round(self.rules, spots, self.dealer, self.cards_used, self.phase, *turn), self.events

    def deal(self) -> None:
        self._deal_around()
        self._draw_for_dealer()
        self._deal_around()
        self.dealer += (self._next_card(),)
        self.events.append(events.HoleDealt())
        if POINTS[self.dealer[0]] == 1:
            self.phase = "insurance"
        else:
            self._open_play()

    def decide_side_bets(self, side_bets: Mapping[int, SideStakes]) -> None:
        for index, spot in enumerate(self.spots):
            if stakes := side_bets.get(spot.place):
                first, second = spot.hands[0].cards
                self.spots[index] = replace(spot, side_bets=decide(stakes, first, second, self.dealer[0]))

    def play(self, move: Move) -> None:
        spot, hand = self.spots[self.spot_index], self._hand()
        self.events.append(events.Played(spot.place, self.hand_index, move))
        match move:
            case "insure":
                self.spots[self.spot_index] = replace(spot, insurance=spot.insurance_cost)
                self._offer_insurance_to_next()
                return
            case "decline":
                self._offer_insurance_to_next()
                return
            case "hit":
                self._draw_for_hand()
            case "stand":
                self._leave_hand()
            case "double":
                self._replace_hand(replace(hand, stake=2 * hand.stake, doubled=True))
                self._draw_for_hand()
                self._leave_hand()
            case "split":
                self._replace_hand(*[Hand((card,), hand.stake, from_split=True) for card in hand.cards])
            case "surrender":
                self._replace_hand(replace(hand, surrendered=True))
                self._leave_hand()
        self._find_next_decision()

    def _deal_around(self) -> None:
        for index in range(len(self.spots)):
            self.spot_index = index
            self._draw_for_hand()
        self.spot_index = 0

    def _offer_insurance_to_next(self) -> None:
        self.spot_index = (self.spot_index + 1) % len(self.spots)
        if self.spot_index == 0:
            self._open_play()

    def _open_play(self) -> None:
        self.phase = "playing"
        if POINTS[self.dealer[0]] in (1, 10):
            self.events.append(events.DealerPeeked())
            if is_natural(self.dealer):
                self._finish()
                return
        self._find_next_decision()

    def _find_next_decision(self) -> None:
        while self.spot_index < len(self.spots):
            if len(self._hand().cards) == 1:
                self._draw_for_hand()
            if has_a_choice(self._hand(), len(self.spots[self.spot_index].hands), self.rules):
                return
            self._leave_hand()
        self._finish()

    def _leave_hand(self) -> None:
        self.hand_index += 1
        if self.hand_index == len(self.spots[self.spot_index].hands):
            self.spot_index, self.hand_index = self.spot_index + 1, 0

    def _finish(self) -> None:
        self.phase = "over"
        self.events.append(events.HoleTurned(self.dealer[1]))
        if any(_awaits_dealer(hand) for spot in self.spots for hand in spot.hands):
            while self._dealer_must_draw():
                self._draw_for_dealer()

    def _dealer_must_draw(self) -> bool:
        total, soft = count(self.dealer)
        return total < 17 or (total == 17 and soft and self.rules.dealer_hits_soft_17)

    def _hand(self) -> Hand:
        return self.spots[self.spot_index].hands[self.hand_index]

    def _replace_hand(self, *new_hands: Hand) -> None:
        spot, index = self.spots[self.spot_index], self.hand_index
        hands = spot.hands[:index] + new_hands + spot.hands[index + 1 :]
        self.spots[self.spot_index] = replace(spot, hands=hands)

    def _draw_for_hand(self) -> None:
        hand, card = self._hand(), self._next_card()
        self._replace_hand(replace(hand, cards=(*hand.cards, card)))
        self.events.append(events.CardDealt(self.spots[self.spot_index].place, self.hand_index, card))

    def _draw_for_dealer(self) -> None:
        card = self._next_card()
        self.dealer += (card,)
        self.events.append(events.DealerDrew(card))

    def _next_card(self) -> Card:
        if self.cards_used == len(self.cards):
            raise OutOfCards
        self.cards_used += 1
        return self.cards[self.cards_used - 1]


def _awaits_dealer(hand: Hand) -> bool:
    return not (hand.surrendered or hand.total > 21 or hand.is_natural)
