"""Reactions, in words."""

from cardhall_client.text.reactions import may_react, reaction_names, where_it_goes
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.messages import Update, Venue
from cardhall_shared.protocol.views import Reaction


@words_for(Reaction)
def _reaction(reaction: Reaction) -> Words:
    return {"name": reaction_names().get(reaction.kind, "")}


@words_for(Venue)
def _on_offer(_venue: Venue) -> Words:
    return {"reactions": list(reaction_names().items())}


@words_for(Update)
def _where(update: Update) -> Words:
    return {"react": where_it_goes(update)} if may_react(update) else {}
