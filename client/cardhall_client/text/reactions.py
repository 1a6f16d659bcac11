"""Reactions, in words."""

from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.reactions import REACTIONS
from cardhall_shared.protocol.views import Reaction, TableView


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


def where_it_goes(update: Update) -> str:
    is_at_a_table = isinstance(update.view, TableView) and not update.on_wall
    return _("Send to the table") if is_at_a_table else _("Send to the wall")
