"""What screens do when left alone: forget what was typed, and keep moving so that nothing burns in."""

import random

from cardhall_client.kiosk.ui.geometry import Rect, wander
from cardhall_shared.cards import DECK, rank

# Whoever walks up next must not find half of somebody else's PIN.
ABANDONED_S = 45


WANDER_EVERY_S = 60


def wandering(canvas: Rect, now_s: float, reach: float) -> Rect:
    """Somewhere else each minute, so that nothing burns in."""
    across, down = wander(int(now_s // WANDER_EVERY_S))
    return canvas.moved(round(60 * across), round(reach * down))


_PICTURE_CARDS = [card for card in DECK if rank(card) in (1, 11, 12, 13)]


def picture_cards(turn: int) -> str:
    """Five to fan out, and others on each turn."""
    return " ".join(random.Random(turn).sample(_PICTURE_CARDS, 5))
