"""Sets of cards as the bits of an integer.

Each rank has four bits, aces lowest. Twins (same rank, same colour) are neighbours, and the colours swap
places from one rank to the next, so the two cards that a card may lie on are its own pair, four bits up.
"""

from collections.abc import Iterable
from functools import cache

from cardhall_shared.cards import DECK, KING, SUITS, Card, card_of, is_red, rank, suit

Mask = int

RANK_STEP = 4
_FIRST_OF_EACH_PAIR = int("01" * 26, 2)


def _bit(card: Card) -> Mask:
    pair = (is_red(card) + rank(card)) % 2
    return 1 << RANK_STEP * (rank(card) - 1) + 2 * pair + (suit(card) in "HS")


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(map(BIT.__getitem__, cards))


def with_twins(cards: Mask) -> Mask:
    return ((cards | cards >> 1) & _FIRST_OF_EACH_PAIR) * 3


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
TWIN = {bit: with_twins(bit) ^ bit for bit in CARD}
KINGS = mask_of(card_of(KING, each) for each in SUITS)
NEXT_IN_SUIT = {
    bit: 0 if bit & KINGS else BIT[card_of(rank(card) + 1, suit(card))] for bit, card in CARD.items()
}


def due_cards(foundations: tuple[int, ...]) -> Mask:
    """The card that each foundation needs next."""
    heights = zip(SUITS, foundations, strict=True)
    return mask_of(card_of(height + 1, each) for each, height in heights if height < KING)


@cache
def cards_home(due: Mask) -> int:
    return sum(_heights(due).values())


@cache
def foundation_tops(due: Mask) -> Mask:
    return mask_of(card_of(height, each) for each, height in _heights(due).items() if height)


@cache
def safe_cards(due: Mask, take_back: bool) -> Mask:
    """The due cards that are of no more use in the piles."""
    heights = _heights(due)
    return sum(bit for bit, card in CARD.items() if bit & due and _is_safe(card, heights, take_back))


def _is_safe(card: Card, heights: dict[str, int], take_back: bool) -> bool:
    other_colour = min(heights[each] for each in ("CS" if is_red(card) else "DH"))
    # Both cards that could lie on it are home, for good.
    if not take_back and other_colour >= rank(card) - 1:
        return True
    # Whatever could lie on it, or on those in turn, is home or can go home instead, a top card at a time.
    return other_colour >= rank(card) - 2 and heights[suit(CARD[TWIN[BIT[card]]])] >= rank(card) - 3


def _heights(due: Mask) -> dict[str, int]:
    unfinished = {suit(card): rank(card) - 1 for bit, card in CARD.items() if bit & due}
    return dict.fromkeys(SUITS, KING) | unfinished
