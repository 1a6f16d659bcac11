"""A shoe, held as its seed and how far it has been dealt."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.cards import DECK, Card
from cardhall_shared.shuffle import shuffled

_BURNT = 1


class Shoe(Struct, frozen=True):
    seed: bytes
    decks: int
    discards: int = _BURNT  # how many cards came before the round in play
    refilled: bool = False

    @property
    def size(self) -> int:
        return len(DECK) * self.decks

    @property
    def in_tray(self) -> int:
        return _BURNT if self.refilled else self.discards

    def cards(self) -> tuple[Card, ...]:
        """What the round in play has drawn and may yet draw, in order."""
        order = _order(self.seed, self.decks)
        if not self.refilled:
            return order[self.discards :]
        return order[self.discards :] + shuffled(order[: self.discards], self.seed, reshuffle=1)[_BURNT:]

    def refill(self) -> "Shoe | None":
        """With the discards shuffled back in, or None if there are none to draw on."""
        return None if self.refilled or self.discards <= _BURNT else replace(self, refilled=True)

    def after_round(self, cards_used: int, penetration: float) -> "Shoe | None":
        """Ready for the next round, or None if it is time to shuffle."""
        discards = self.discards + cards_used
        if self.refilled or discards >= self.cut_position(penetration):
            return None
        return replace(self, discards=discards)

    def cut_position(self, penetration: float) -> int:
        return round(self.size * penetration)


@lru_cache(maxsize=512)
def _order(seed: bytes, decks: int) -> tuple[Card, ...]:
    return shuffled(DECK * decks, seed)
