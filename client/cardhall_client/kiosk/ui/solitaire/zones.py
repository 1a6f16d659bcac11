"""The thirteen places on a board where cards lie, and what a player takes hold of."""

from typing import Literal, NamedTuple

from cardhall_shared.cards import SUITS, Card, suit
from cardhall_shared.solitaire import rules


class Place(NamedTuple):
    kind: Literal["stock", "waste", "foundation", "pile"]
    number: int = 0

    @property
    def name(self) -> str:
        """What its target is called: `stock`, `waste`, `foundation:H`, `pile:1`."""
        if self.kind == "foundation":
            return f"foundation:{SUITS[self.number]}"
        return f"pile:{self.number + 1}" if self.kind == "pile" else self.kind


STOCK = Place("stock")
WASTE = Place("waste")
FOUNDATIONS = tuple(Place("foundation", number) for number in range(len(SUITS)))
PILES = tuple(Place("pile", number) for number in range(rules.PILES))
PLACES = (STOCK, WASTE, *FOUNDATIONS, *PILES)


class Grip(NamedTuple):
    """A card, with any that lie on it. Naming its place too makes a grip lapse once the card has moved."""

    place: Place
    card: Card


def foundation_of(card: Card) -> Place:
    return FOUNDATIONS[SUITS.index(suit(card))]
