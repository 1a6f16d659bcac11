"""The thirteen zones on a board where cards lie, and what a player takes hold of."""

from typing import Literal, NamedTuple

from cardhall_shared.cards import SUITS, Card, suit
from cardhall_shared.solitaire import rules


class Zone(NamedTuple):
    kind: Literal["stock", "waste", "foundation", "pile"]
    number: int = 0

    @property
    def name(self) -> str:
        """What its target is called: `stock`, `waste`, `foundation:H`, `pile:1`."""
        if self.kind == "foundation":
            return f"foundation:{SUITS[self.number]}"
        return f"pile:{self.number + 1}" if self.kind == "pile" else self.kind


STOCK = Zone("stock")
WASTE = Zone("waste")
FOUNDATIONS = tuple(Zone("foundation", number) for number in range(len(SUITS)))
PILES = tuple(Zone("pile", number) for number in range(rules.PILES))
ZONES = (STOCK, WASTE, *FOUNDATIONS, *PILES)


class Grip(NamedTuple):
    """A card, with any that lie on it. Naming its zone too makes a grip lapse once the card has moved."""

    zone: Zone
    card: Card


def foundation_of(card: Card) -> Zone:
    return FOUNDATIONS[SUITS.index(suit(card))]
