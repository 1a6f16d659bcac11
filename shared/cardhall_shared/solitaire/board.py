"""A solitaire position, and the deal that it starts from."""

from collections.abc import Sequence

from msgspec import Struct

from cardhall_shared.cards import DECK, SUITS, Card
from cardhall_shared.shuffle import shuffled
from cardhall_shared.solitaire.rules import PILES, Rules

FACE_DOWN_AT_THE_DEAL = sum(range(PILES))


class Deal(Struct, frozen=True):
    tableau: tuple[tuple[Card, ...], ...]  # each pile from its bottom card up
    stock: tuple[Card, ...]  # in the order turned


class Pile(Struct, frozen=True):
    face_down: tuple[Card, ...]
    face_up: tuple[Card, ...]


class Board(Struct, frozen=True):
    rules: Rules
    piles: tuple[Pile, ...]
    stock: tuple[Card, ...]  # the next card to be turned comes first
    waste: tuple[Card, ...] = ()  # the top card comes last
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # how many cards of each suit, in the order of SUITS
    redealt: bool = False

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def uncovered(self) -> int:
        """How many of the cards that were dealt face down have been turned up."""
        return FACE_DOWN_AT_THE_DEAL - sum([len(pile.face_down) for pile in self.piles])

    @property
    def won(self) -> bool:
        return self.home == len(DECK)

    def foundation(self, suit: str) -> int:
        return self.foundations[SUITS.index(suit)]

    def covered(self) -> frozenset[Card]:
        """The cards that have never been face up."""
        unturned = () if self.redealt else self.stock
        return frozenset(unturned).union(*[pile.face_down for pile in self.piles])


def lay_out(deck: Sequence[Card]) -> Deal:
    """The first card is pile 1, the next two are pile 2, and so on; the last 24 are the stock."""
    starts = [size * (size + 1) // 2 for size in range(PILES + 1)]
    tableau = tuple(tuple(deck[starts[pile] : starts[pile + 1]]) for pile in range(PILES))
    return Deal(tableau, tuple(deck[starts[PILES] :]))


def deal_from_seed(seed: bytes) -> Deal:
    return lay_out(shuffled(DECK, seed))


def opening_board(deal: Deal, rules: Rules) -> Board:
    return Board(rules, tuple(Pile(cards[:-1], cards[-1:]) for cards in deal.tableau), deal.stock)
