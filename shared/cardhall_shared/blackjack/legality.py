"""Which moves the rules allow. One check serves both the engine and the list of legal moves."""

from typing import get_args

from cardhall_shared.blackjack.hand import Hand, count
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move, Rules

MOVES: tuple[Move, ...] = get_args(Move)

_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
_ONE_CARD_ONLY = "A split ace gets one card only."


def legal_moves(round_: Round) -> tuple[Move, ...]:
    return tuple([move for move in MOVES if objection(round_, move) is None])


def objection(round_: Round, move: Move) -> str | None:
    """Why this move is not allowed now, or None if it is."""
    if round_.phase == "over":
        return "The round is over."
    if round_.phase == "insurance":
        return None if move in ("insure", "decline") else "First take or decline insurance."
    rules, hand = round_.rules, round_.hand
    match move:
        case "insure" | "decline":
            return "Insurance is not on offer."
        case "stand":
            return None
        case "hit":
            return _ONE_CARD_ONLY if _gets_one_card(hand, rules) else None
        case "double":
            return _objection_to_double(hand, rules)
        case "split":
            return _objection_to_split(hand, len(round_.spot.hands), rules)
        case "surrender":
            return _objection_to_surrender(hand, rules)


def has_a_choice(hand: Hand, hands_held: int, rules: Rules) -> bool:
    """Whether the table asks this hand for a move."""
    if hand.total >= 21:
        return False
    return not _gets_one_card(hand, rules) or _objection_to_split(hand, hands_held, rules) is None


def _gets_one_card(hand: Hand, rules: Rules) -> bool:
    return hand.is_split_ace and not rules.hit_split_aces


def _objection_to_double(hand: Hand, rules: Rules) -> str | None:
    if len(hand.cards) != 2:
        return "You can double only on your first two cards."
    if _gets_one_card(hand, rules):
        return _ONE_CARD_ONLY
    if hand.from_split and not rules.double_after_split:
        return "This table allows no double after a split."
    if rules.double_on != "any" and count(hand.cards)[0] not in _DOUBLE_TOTALS[rules.double_on]:
        return "This table allows no double on that total."
    return None


def _objection_to_split(hand: Hand, hands_held: int, rules: Rules) -> str | None:
    if not hand.is_pair:
        return "Only two cards of the same value can be split."
    if hands_held >= rules.max_hands:
        return "You hold as many hands as this table allows."
    if hand.is_split_ace and not rules.resplit_aces:
        return "Aces can be split only once at this table."
    return None


def _objection_to_surrender(hand: Hand, rules: Rules) -> str | None:
    if not rules.surrender:
        return "This table allows no surrender."
    if hand.from_split or len(hand.cards) != 2:
        return "You can surrender only as your first play."
    return None
