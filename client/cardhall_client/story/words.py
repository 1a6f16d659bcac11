"""Cards and amounts as one says them."""

from collections.abc import Sequence

from cardhall_shared.blackjack.hand import count
from cardhall_shared.cards import Card
from cardhall_shared.chips import format_chips

Story = dict[str, list[str]]  # sentences under their headings, in order

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card: Card) -> str:
    return f"the {_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def card_names(cards: Sequence[Card]) -> str:
    *others, last = map(card_name, cards)
    return f"{', '.join(others)} and {last}" if others else last


def total_of(cards: Sequence[Card]) -> str:
    total, soft = count(cards)
    return f"{total}, bust" if total > 21 else f"soft {total}" if soft and total < 21 else str(total)


def gain(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {format_chips(abs(net))}" if net else "breaks even"


def hand_name(seat_name: str, index: int, hands: int) -> str:
    return f"{seat_name} (hand {index + 1})" if hands > 1 else seat_name
