"""Ways to choose a move from what any player can see."""

from collections.abc import Collection, Sequence

from cardhall_shared.blackjack.hand import POINTS, count
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.cards import Card

_ACE = 11

# For each total, or each pair, the dealer's up cards against which to make the play.
_SPLIT = {1: range(2, 12), 2: range(4, 8), 3: range(4, 8), 6: range(3, 7), 7: range(2, 8), 8: range(2, 12)}
_SPLIT_NINES = (2, 3, 4, 5, 6, 8, 9)
_SPLIT_IF_DOUBLE_MAY_FOLLOW = {2: (2, 3), 3: (2, 3), 4: (5, 6), 6: (2,)}
_DOUBLE_HARD = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_DOUBLE_SOFT = {13: (5, 6), 14: (5, 6), 15: (4, 5, 6), 16: (4, 5, 6), 17: (3, 4, 5, 6), 18: (3, 4, 5, 6)}
_SURRENDER = {15: (10,), 16: (9, 10, _ACE)}

# Further plays where the dealer hits soft 17, as (total, up card).
_H17_DOUBLE_HARD = {(11, _ACE)}
_H17_DOUBLE_SOFT = {(18, 2), (19, 6)}
_H17_SURRENDER = {(15, _ACE), (17, _ACE)}


def clock_move(cards: Sequence[Card], legal: Collection[Move]) -> Move:
    """What the table plays when time runs out: it risks no further chips and cannot bust."""
    if "decline" in legal:
        return "decline"
    total, soft = count(cards)
    return "hit" if "hit" in legal and total <= (17 if soft else 11) else "stand"


def basic_strategy(cards: Sequence[Card], up_card: Card, legal: Collection[Move], rules: Rules) -> Move:
    """The standard chart for four to eight decks."""
    if "decline" in legal:
        return "decline"
    up = POINTS[up_card] if POINTS[up_card] > 1 else _ACE
    total, soft = count(cards)
    h17 = rules.dealer_hits_soft_17
    if "split" in legal and _splits(POINTS[cards[0]], up, rules):
        return "surrender" if "surrender" in legal and h17 and (total, up) == (16, _ACE) else "split"
    if "hit" not in legal:
        return "stand"
    if "surrender" in legal and not soft and _surrenders(total, up, h17):
        return "surrender"
    if "double" in legal and _doubles(total, soft, up, h17):
        return "double"
    return "stand" if total >= _lowest_standing_total(soft, up) else "hit"


def _splits(points: int, up: int, rules: Rules) -> bool:
    if points == 9:
        return up in _SPLIT_NINES
    if rules.double_after_split and up in _SPLIT_IF_DOUBLE_MAY_FOLLOW.get(points, ()):
        return True
    return up in _SPLIT.get(points, ())


def _surrenders(total: int, up: int, h17: bool) -> bool:
    return up in _SURRENDER.get(total, ()) or (h17 and (total, up) in _H17_SURRENDER)


def _doubles(total: int, soft: bool, up: int, h17: bool) -> bool:
    if soft:
        return up in _DOUBLE_SOFT.get(total, ()) or (h17 and (total, up) in _H17_DOUBLE_SOFT)
    return up in _DOUBLE_HARD.get(total, ()) or (h17 and (total, up) in _H17_DOUBLE_HARD)


def _lowest_standing_total(soft: bool, up: int) -> int:
    if soft:
        return 18 if up <= 8 else 19
    return 12 if 4 <= up <= 6 else 13 if up <= 3 else 17
