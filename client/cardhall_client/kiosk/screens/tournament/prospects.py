"""What a tournament means just now for the player at this kiosk, in a sentence or two."""

from cardhall_client.text import blackjack_tournaments as blackjack
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import EntrantOwn, StandingView, TournamentView


def prospects(view: TournamentView, own: EntrantOwn) -> str:
    """For an entrant with no board in front of them."""
    mine = own.standing
    if view.phase == "cancelled":
        return ""
    if view.phase == "finished":
        return _("You finished in place {place} of {all}.").format(place=mine.place, all=view.entrants)
    if view.paused and mine.state == "playing":
        return _("Your clock is stopped. Your cards come back when play goes on.")
    if mine.state == "eliminated":
        if mine.by_draw:
            return _("A dead heat, and the draw went against you. Stay and watch.")
        if view.blackjack and view.phase == "racing":
            # Their place is not settled until the other tables finish.
            return _("You are out.")
        return _("You are out, in place {place}. Stay and watch.").format(place=mine.place)
    if view.blackjack:
        return blackjack.prospects(view, mine)
    if view.format == "open":
        return _in_open_event(view, own)
    if view.phase == "waiting":
        return _("You're in. Your cards come when the clock runs out.")
    if mine.state == "waiting":
        return _("You're in. Your cards come with the next deal.")
    if view.phase == "break" and view.format == "knockout":
        return _("A dead heat, and the draw put you through!") if mine.by_draw else _("You are through!")
    return _result(mine)


def cost_of_leaving(view: TournamentView, mine: StandingView) -> str:
    """Empty if there is nothing to lose."""
    if view.phase == "waiting" and view.host is None:
        return _("You will no longer be entered.")
    if view.phase not in ("racing", "break") or mine.state == "eliminated":
        return ""
    if view.blackjack:
        return _("The table will bet the minimum and play for you until you come back.")
    is_playing = mine.state == "playing"
    if view.format == "open" or view.deal >= view.deals:
        return _("Your cards home still count, but you cannot come back to this deal.") if is_playing else ""
    if view.format == "knockout":
        if is_playing:
            return _("This deal ends for you, and you are out if the next round starts without you.")
        return _("You are out if the next round starts without you.")
    if is_playing:
        return _("This deal ends for you. You can come back for the next one.")
    return _("You will miss any deal that starts without you. You can come back.")


def _in_open_event(view: TournamentView, own: EntrantOwn) -> str:
    if not own.deal:
        return _("You have one attempt. Your clock starts when you do.")
    if own.deal < view.deals:
        return _result(own.standing)
    text = _("Your attempt is over. For now you are in place {place} of {all}.")
    return text.format(place=own.standing.place, all=view.entrants)


def _result(mine: StandingView) -> str:
    if mine.state == "won":
        return _("You solved it!")
    text = ngettext("You brought {count} card home.", "You brought {count} cards home.", mine.home)
    return text.format(count=mine.home)
