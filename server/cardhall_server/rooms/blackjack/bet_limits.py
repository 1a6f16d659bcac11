"""What a table takes as a bet."""

from cardhall_server.settings.schema import TableSettings
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.chips import TENTHS_PER_CHIP, chips
from cardhall_shared.errors import Refused

NOT_ENOUGH_CHIPS = "You do not have enough chips for that."
BETTING_CLOSED = "Betting has closed for that round."

_WHOLE_CHIPS = "Bets are in whole chips."


def check_bet(terms: TableSettings, amount: int, means: int, side_bets: SideStakes | None = None) -> None:
    if amount % TENTHS_PER_CHIP:
        raise Refused(_WHOLE_CHIPS)
    if not chips(terms.min_bet) <= amount <= chips(terms.max_bet):
        raise Refused("That bet is outside this table's limits.")
    for kind, stake in side_bets.placed() if side_bets else ():
        if kind not in terms.side_bets:
            raise Refused("This table does not offer that side bet.")
        if stake % TENTHS_PER_CHIP:
            raise Refused(_WHOLE_CHIPS)
        if stake > amount:
            raise Refused("A side bet can be no larger than the main bet.")
        means -= stake
    if amount > means:
        raise Refused(NOT_ENOUGH_CHIPS)


def most_bet(terms: TableSettings, means: int) -> int:
    """0 if the minimum is out of reach."""
    whole_chips = min(means // TENTHS_PER_CHIP, terms.max_bet)
    return chips(whole_chips) if whole_chips >= terms.min_bet else 0
