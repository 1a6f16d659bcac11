"""Cards, written as rank then suit: `AS`, `TD`."""

from typing import NewType

Card = NewType("Card", str)

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

_RANK_OF = {card: RANKS.index(card[0]) + 1 for card in DECK}

ACE = 1
KING = 13


def is_card(text: str) -> bool:
    return text in _RANK_OF


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return _RANK_OF[card]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def card_of(rank: int, suit: str) -> Card:
    return Card(RANKS[rank - 1] + suit)
