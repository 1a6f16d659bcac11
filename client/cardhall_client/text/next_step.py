"""What someone with no cards to play may do next about a tournament, in its room or from the lobby."""

from typing import NamedTuple

from cardhall_client.text.formats import format_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import GoToLobby, JoinTournament, Rematch, StartNow
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, Entry, LobbyOwn, TournamentSummary, TournamentView, You


class Step(NamedTuple):
    name: str
    text: str
    action: GoToLobby | JoinTournament | Rematch | StartNow | None  # None if there is nothing to send

    @property
    def makes_an_account(self) -> bool:
        return self.name == "account"


def next_step(view: TournamentView, update: Update) -> Step | None:
    own, you = update.own, update.you
    if view.phase in ("finished", "cancelled"):
        return Step("to_lobby", _("Back to the lobby"), GoToLobby())
    if isinstance(own, EntrantOwn):
        return (
            Step("start_now", format_of(view).start_text(own), StartNow(view.id)) if own.can_start else None
        )
    if view.can_join and _needs_an_account(view, you):
        return Step("account", _("Create an account"), None)
    has_a_place = any(you and each.player.id == you.id and each.state == "left" for each in view.standings)
    return (
        Step("join", _("Put my name down") if view.turns else _("Join"), JoinTournament(view.id))
        if view.can_join or has_a_place
        else None
    )


def rematch_step(view: TournamentView, update: Update) -> Step | None:
    if not (isinstance(update.own, EntrantOwn) and update.own.can_rematch):
        return None
    is_open = update.announcement and update.announcement.rematch_of == view.id
    return Step("rematch", _("Join the rematch") if is_open else _("Rematch"), Rematch(view.id))


def entry_in(event: TournamentSummary, update: Update) -> Entry | None:
    entries = update.own.entries if isinstance(update.own, LobbyOwn) else ()
    return next((each for each in entries if each.tournament == event.id), None)


def way_in(event: TournamentSummary, update: Update) -> Step:
    """From the lobby. One that leads nowhere says why, if the reason is the player's own."""
    entry, join = entry_in(event, update), JoinTournament(event.id)
    if entry and entry.can_play:
        # Joining again leads to its room as an entrant.
        return Step("enter", _("Go in") if event.phase == "waiting" else _("Carry on"), join)
    if entry:
        return Step("join", _("Attempt used") if format_of(event).self_paced else _("You are out"), None)
    if event.can_join and _needs_an_account(event, update.you):
        return Step("account", _("Create an account"), None)
    return Step("join", _("Join"), join if event.can_join else None)


def _needs_an_account(event: TournamentSummary | TournamentView, you: You | None) -> bool:
    return format_of(event).self_paced and you is not None and you.guest


def kept_entry_text(update: Update) -> str:
    """Said at signing out in place of the cost of leaving, as an account's entry then waits for it."""
    match update.view, update.own, update.you:
        case TournamentView(phase="waiting"), EntrantOwn(), You(guest=False):
            return _("You stay entered. Sign in again before it starts.")
    return ""
