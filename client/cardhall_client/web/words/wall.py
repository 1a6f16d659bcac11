"""What only a wall says of the lobby."""

from cardhall_client.text.formats import event_name
from cardhall_client.text.podium import sole_winners_emblem, winners_text
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.views import TournamentResult


@words_for(TournamentResult)
def _result(result: TournamentResult) -> Words:
    return {
        "headline": f"{winners_text(result)} · {event_name(result)}",
        "emblem": sole_winners_emblem(result),
    }
