"""What each hand of a finished round wins or loses."""

from typing import Literal

from cardhall_shared.blackjack.hand import Hand, count, is_natural
from cardhall_shared.blackjack.round import Round, Spot

Outcome = Literal["blackjack", "win", "dealer_bust", "push", "lose", "dealer_blackjack", "bust", "surrender"]

_NATURAL_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}


def outcome(round_: Round, hand: Hand) -> Outcome:
    if is_natural(round_.dealer):
        return "push" if hand.is_natural else "dealer_blackjack"
    if hand.is_natural:
        return "blackjack"
    if hand.surrendered:
        return "surrender"
    total, dealer_total = hand.total, count(round_.dealer)[0]
    if total > 21:
        return "bust"
    if dealer_total > 21:
        return "dealer_bust"
    return "win" if total > dealer_total else "push" if total == dealer_total else "lose"


def hand_net(round_: Round, hand: Hand) -> int:
    match outcome(round_, hand):
        case "blackjack":
            wins, for_each = _NATURAL_ODDS[round_.rules.blackjack_pays]
            return hand.stake * wins // for_each
        case "win" | "dealer_bust":
            return hand.stake
        case "push":
            return 0
        case "surrender":
            return -(hand.stake // 2)
        case "lose" | "dealer_blackjack" | "bust":
            return -hand.stake


def spot_net(round_: Round, spot: Spot) -> int:
    net = sum([hand_net(round_, hand) for hand in spot.hands])
    if spot.insurance:
        net += 2 * spot.insurance if is_natural(round_.dealer) else -spot.insurance
    for side_bet in spot.side_bets:
        net += side_bet.net
    return net
