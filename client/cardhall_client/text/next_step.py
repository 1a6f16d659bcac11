"""The one thing that someone in a tournament's room, with no cards to play, may do next."""

from typing import NamedTuple

from cardhall_client.text.formats import format_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import GoToLobby, JoinTournament, StartNow
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, TournamentView, You


class Step(NamedTuple):
    name: str
    text: str
    action: GoToLobby | JoinTournament | StartNow


def next_step(view: TournamentView, update: Update) -> Step | None:
    own, you = update.own, update.you
    if view.phase in ("finished", "cancelled"):
        return Step("to_lobby", _("Back to the lobby"), GoToLobby())
    if isinstance(own, EntrantOwn):
        return (
            Step("start_now", format_of(view).start_text(own), StartNow(view.id)) if own.can_start else None
        )
    has_a_place = any(you and each.player.id == you.id and each.state == "left" for each in view.standings)
    return (
        Step("join", _("Put my name down") if view.turns else _("Join"), JoinTournament(view.id))
        if view.can_join or has_a_place
        else None
    )


def kept_entry_text(update: Update) -> str:
    """Said at signing out in place of the cost of leaving, as an account's entry then waits for it."""
    match update.view, update.own, update.you:
        case TournamentView(phase="waiting"), EntrantOwn(), You(guest=False):
            return _("You stay entered. Sign in again before it starts.")
    return ""
