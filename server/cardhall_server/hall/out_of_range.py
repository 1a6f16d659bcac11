"""What a player is told of a value that the protocol's types do not allow."""

from cardhall_shared import limits
from cardhall_shared.protocol.wire import Malformed

_CHIPS = f"Stacks and bets are whole chips, from 1 to {limits.LARGEST_BET_CHIPS:,}."
_BY_KEY = {
    "deals": f"A tournament has 1 to {limits.TOURNAMENT_DEALS} deals.",
    "deal_seconds": f"A deal lasts {limits.SHORTEST_DEAL_SECONDS} to {limits.LONGEST_DEAL_SECONDS} seconds.",
    "rounds": f"A tournament has 1 to {limits.TOURNAMENT_ROUNDS} rounds.",
    "hours": f"An open event lasts up to {limits.LONGEST_WINDOW_HOURS} hours.",
    **dict.fromkeys(("stack", "min_bet", "max_bet"), _CHIPS),
}


def sentence_for(malformed: Malformed) -> str | None:
    return _BY_KEY.get(malformed.key.rpartition(".")[2])
