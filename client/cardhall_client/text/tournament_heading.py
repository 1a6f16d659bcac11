"""What stands over a tournament in each phase, and what is said in place of its cards."""

from cardhall_client.text import tournaments as wording
from cardhall_client.text.formats import blackjack, event_name, format_of, hosted_title
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import EntrantOwn, TournamentView
from cardhall_shared.solitaire.rules import PRESETS


def heading_of(
    view: TournamentView, own: EntrantOwn | None = None, playing: bool = False
) -> tuple[str, str, str]:
    """With a note to stand under it, and a caption for the clock."""
    format_ = format_of(view)
    going_on = wording.going_on_text(view.going_on) if view.going_on and not wording.is_final(view) else ""
    match view.phase:
        case "waiting":
            return hosted_title(view) or event_name(view), format_.terms(view), _("Starts in")
        case "racing" if view.blackjack:
            return format_.stage(view), blackjack.goal_text(view), ""
        case "racing" if format_.self_paced and not playing:
            return _("Open to all") if view.can_join else _("Closed"), format_.terms(view), _("Closes in")
        case "racing":
            return format_.stage(view, own), going_on, _("Time left")
        case "break" if view.blackjack:
            return blackjack.break_heading(view)
        case "break":
            return wording.after_deal_text(view), going_on, wording.next_deal_text(view)
        case "finished":
            return wording.winner_text(view, own.standing.player.id if own else None), format_.terms(view), ""
        case "cancelled":
            return _("This tournament was called off."), "", ""


def about(view: TournamentView) -> tuple[str, ...]:
    format_ = format_of(view)
    if view.phase == "waiting" and view.blackjack:
        return *blackjack.how_it_works(), blackjack.limits_text(view.blackjack)
    if view.phase == "waiting":
        return format_.explanation(), rules_line(PRESETS[view.preset])
    if view.phase != "racing" or view.blackjack:
        return ()
    if view.paused:
        return (_("The clocks are stopped and the cards are hidden."),)
    if not format_.self_paced or view.boards:
        return ()
    if view.can_join:
        return format_.explanation(), _("Most deals won leads, then most cards home, then least time.")
    return (_("The last attempts are being played out."),)
