"""Reactions: their names, and where they are offered and shown."""

from cardhall_client.text.tournaments import has_deal_in_play
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.reactions import REACTIONS
from cardhall_shared.protocol.views import Reaction, SoloView, TableView, TournamentView


def reaction_names() -> dict[str, str]:
    return {
        "cheer": _("Well played"),
        "laugh": _("Ha ha"),
        "wow": _("Wow"),
        "ouch": _("Ouch"),
        "luck": _("Good luck"),
        "love": _("Thank you"),
    }


def known_reactions(update: Update) -> list[Reaction]:
    return [each for each in update.reactions if each.kind in REACTIONS]


def unseated_reactions(update: Update) -> list[Reaction]:
    """The rest are drawn at their senders' seats."""
    seated = {seat.player.id for seat in update.view.seats} if isinstance(update.view, TableView) else set()
    return [each for each in known_reactions(update) if each.player.id not in seated]


def may_react(update: Update) -> bool:
    """Not over a solitaire board, where it would only be in the way."""
    view = update.view
    is_racing = isinstance(view, TournamentView) and has_deal_in_play(view, update.own)
    return update.you is not None and not (is_racing or isinstance(view, SoloView))


def where_it_goes(update: Update) -> str:
    is_at_a_table = isinstance(update.view, TableView) and not update.on_wall
    return _("Send to the table") if is_at_a_table else _("Send to the wall")
