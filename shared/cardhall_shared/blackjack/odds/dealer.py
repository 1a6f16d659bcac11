"""The chance of each total that the dealer can end on."""

from cardhall_shared.blackjack.odds._chances import BUST, Chances
from cardhall_shared.blackjack.odds.unseen import ACE, TEN, Unseen, chance_of


def final_totals(up: int, unseen: Unseen, hits_soft_17: bool, lowest: int = 17) -> dict[int, float]:
    """The chance of each total from `lowest` to 21. A natural is not among them."""
    totals = range(max(lowest, 17), BUST)
    return dict(zip(totals, Chances(up, hits_soft_17).of(totals, unseen), strict=True))


def chance_of_natural(up: int, unseen: Unseen) -> float:
    return chance_of(unseen, ACE + TEN - up) if up in (ACE, TEN) else 0.0
