"""Reactions, for those who cannot see their pictures."""

from cardhall_client.text.reactions import reaction_names
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.messages import Venue
from cardhall_shared.protocol.views import Reaction


@words_for(Reaction)
def _reaction(reaction: Reaction) -> Words:
    return {"name": reaction_names().get(reaction.kind, "")}


@words_for(Venue)
def _on_offer(venue: Venue) -> Words:
    return {"reactions": [] if venue.reactions_off else list(reaction_names().items())}
