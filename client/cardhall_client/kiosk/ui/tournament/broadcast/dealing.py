"""Lets a table's cards come one at a time, with no total, stack or rank running ahead of them."""

import math

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.text.broadcast.felt import Felt, Hand

_DEALER = -1
_SLOWEST_S = 0.3
_ALL_WITHIN_S = 1.4

_CardKey = tuple[int, int, int, int, str]  # the round, the place, the hand, the card's position, and the card


class Dealing:
    def __init__(self, felt: Felt) -> None:
        self._felt = self._settled = felt
        self._due_s = dict.fromkeys(_in_order(felt), -math.inf)
        self._landed_s = -math.inf

    def is_under_way(self, now_s: float) -> bool:
        return now_s < self._landed_s

    def shown(self, felt: Felt, now_s: float) -> Felt:
        if felt != self._felt:
            self._felt = felt
            self._schedule(_in_order(felt), now_s)
        if not self.is_under_way(now_s):
            self._settled = felt
            return felt
        hands = {seat.place: seat.hands for seat in felt.seats}
        seats = tuple(
            replace(
                seat,
                hands=tuple(
                    self._part_of(hand, seat.place, n, now_s)
                    for n, hand in enumerate(hands.get(seat.place, ()))
                ),
            )
            for seat in self._settled.seats
        )
        dealer = felt.dealer and self._part_of(felt.dealer, _DEALER, 0, now_s)
        is_hole_down = bool(dealer and len(dealer.cards) == 1)
        return replace(
            felt, seats=seats, dealer=dealer, hole_hidden=is_hole_down, note=self._settled.note, status=""
        )

    def _schedule(self, cards: list[_CardKey], now_s: float) -> None:
        known = {card: self._due_s[card] for card in cards if card in self._due_s}
        coming = [card for card in cards if card not in known]
        from_s, gap_s = max([now_s, *known.values()]), min(_SLOWEST_S, _ALL_WITHIN_S / max(len(coming), 1))
        self._due_s = known | {card: from_s + gap_s * turn for turn, card in enumerate(coming)}
        if coming:
            self._landed_s = self._due_s[coming[-1]] + theme.FLY_S

    def _part_of(self, hand: Hand, place: int, number: int, now_s: float) -> Hand:
        """It keeps its old total for as long as it has its old cards."""
        round_ = self._felt.round
        cards = tuple(
            card for n, card in enumerate(hand.cards) if self._due_s[round_, place, number, n, card] <= now_s
        )
        were = (each for seat in self._settled.seats if seat.place == place for each in seat.hands)
        same = next((each for each in were if each.cards == cards), None)
        return same if same and self._settled.round == round_ else Hand(cards, "")


def _in_order(felt: Felt) -> list[_CardKey]:
    """A round of first cards, a round of second ones, and the dealer's draws last."""
    hands = [(seat.place, n, hand) for seat in felt.seats for n, hand in enumerate(seat.hands)]
    hands += [(_DEALER, 0, felt.dealer)] if felt.dealer else []
    cards = [
        (felt.round, place, number, n, card)
        for place, number, hand in hands
        for n, card in enumerate(hand.cards)
    ]
    return sorted(
        cards, key=lambda each: (each[1] == _DEALER and each[3] > 0, each[3], each[1] == _DEALER, each[1])
    )
