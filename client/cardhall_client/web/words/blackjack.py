"""A table, in words."""

from cardhall_client.text import blackjack
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.views import HandView


@words_for(HandView)
def _hand(hand: HandView) -> Words:
    return {"verdict": blackjack.verdict(hand)}
