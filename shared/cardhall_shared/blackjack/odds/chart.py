"""Basic strategy for any number of decks: the standard chart, and where a short shoe departs from it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardhall_shared.blackjack.hand import POINTS, count
from cardhall_shared.blackjack.odds.unseen import ACE
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.blackjack.strategy import basic_strategy
from cardhall_shared.cards import Card


class _Departure(NamedTuple):
    most_decks: int
    hand: str
    ups: tuple[int, ...]
    usual: Move
    better: Move
    needs_double_after_split: bool = False
    hits_soft_17: bool | None = None  # None for either dealer


# The first that fits is played. A test works every cell out afresh.
_DEPARTURES = (
    _Departure(3, "hard 16", (9,), "surrender", "hit"),
    _Departure(2, "hard 9", (2,), "hit", "double"),
    _Departure(2, "hard 11", (ACE,), "hit", "double"),
    _Departure(2, "soft 14", (4,), "hit", "double", hits_soft_17=True),
    _Departure(2, "pair 6", (2,), "hit", "split"),
    _Departure(2, "pair 6", (7,), "hit", "split", needs_double_after_split=True),
    _Departure(2, "pair 7", (8,), "hit", "split", needs_double_after_split=True),
    _Departure(2, "pair 8", (ACE,), "surrender", "split"),
    _Departure(1, "hard 8", (5, 6), "hit", "double"),
    _Departure(1, "hard 15", (10,), "surrender", "hit"),
    _Departure(1, "soft 13", (4,), "hit", "double"),
    _Departure(1, "soft 14", (4,), "hit", "double"),
    _Departure(1, "soft 17", (2,), "hit", "double"),
    _Departure(1, "soft 18", (2,), "double", "stand"),
    _Departure(1, "soft 18", (ACE,), "hit", "stand", hits_soft_17=False),
    _Departure(1, "soft 19", (6,), "stand", "double"),
    _Departure(1, "pair 2", (3,), "hit", "split"),
    _Departure(1, "pair 3", (8,), "hit", "split", needs_double_after_split=True),
    _Departure(1, "pair 4", (4,), "hit", "split", needs_double_after_split=True),
    _Departure(1, "pair 7", (10,), "hit", "surrender"),
    _Departure(1, "pair 7", (10,), "hit", "stand"),
    _Departure(1, "pair 7", (ACE,), "hit", "surrender", hits_soft_17=True),
    _Departure(1, "pair 9", (ACE,), "stand", "split", needs_double_after_split=True, hits_soft_17=True),
)


def basic_play(cards: Sequence[Card], up_card: Card, legal: Collection[Move], rules: Rules) -> Move:
    usual = basic_strategy(cards, up_card, legal, rules)
    if rules.decks > 3:
        return usual
    total, soft = count(cards)
    names = {f"{'soft' if soft else 'hard'} {total}", f"pair {POINTS[cards[0]]}" if "split" in legal else ""}
    for departure in _DEPARTURES:
        if (
            departure.hand in names
            and POINTS[up_card] in departure.ups
            and departure.usual == usual
            and departure.better in legal
            and _applies(departure, rules)
        ):
            return departure.better
    return usual


def _applies(departure: _Departure, rules: Rules) -> bool:
    return (
        rules.decks <= departure.most_decks
        and (rules.double_after_split or not departure.needs_double_after_split)
        and departure.hits_soft_17 in (None, rules.dealer_hits_soft_17)
    )
