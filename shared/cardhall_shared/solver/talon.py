"""The waste and the stock as one row of cards, in the order turned.

Drawing changes nothing else and may go on for ever, so the search never draws: it plays any card that
drawing can bring to the top of the waste.
"""

from collections.abc import Iterable
from functools import lru_cache

from cardhall_shared.cards import Card
from cardhall_shared.solver.masks import BIT, Mask

Talon = bytes  # the place of each card's bit


def talon_of(cards: Iterable[Card]) -> Talon:
    return bytes(BIT[card].bit_length() - 1 for card in cards)


def within_reach(talon: Talon, waste_size: int, draw: int) -> Mask:
    this_pass = talon[waste_size - 1 :: draw] if waste_size else b""
    later_passes = talon[draw - 1 :: draw] + talon[-1:]
    return sum(1 << place for place in {*this_pass, *later_passes})


@lru_cache(maxsize=1 << 14)
def take(talon: Talon, card: Mask, draw: int) -> tuple[Talon, Mask]:
    """What is left once this card is played, and which of those cards are then within reach."""
    waste, _, stock = talon.partition(bytes([card.bit_length() - 1]))
    rest = waste + stock
    return rest, within_reach(rest, len(waste), draw)
