"""A blackjack tournament in words."""

from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import Stakes, StandingView, TournamentView


def rounds_text(stakes: Stakes) -> str:
    text = ngettext("{count} round · stacks of {chips}", "{count} rounds · stacks of {chips}", stakes.rounds)
    return text.format(count=stakes.rounds, chips=chips_text(stakes.stack))


def limits_text(stakes: Stakes) -> str:
    return _("Bets from {least} to {most}").format(
        least=chips_text(stakes.min_bet), most=chips_text(stakes.max_bet)
    )


def how_it_works() -> tuple[str, str, str]:
    return (
        _("Everyone gets the same stack. Your own chips are not at stake."),
        _("Each round you all bet in turn, with every stack on show."),
        _("The biggest stack wins. More than seven players start with heats."),
    )


def stage_text(view: TournamentView) -> str:
    if view.deal >= view.deals:
        return _("The final")
    return _("The semi-finals") if 1 < view.deal == view.deals - 1 else _("The heats")


def goal_text(view: TournamentView) -> str:
    if view.deal >= view.deals:
        return _("The biggest stack wins.")
    if view.going_on == 1:
        return _("The best stack at each table goes on.")
    return _("The best {count} stacks at each table go on.").format(count=view.going_on)


def is_final_next(view: TournamentView) -> bool:
    return view.deal + 1 >= view.deals


def table_text(number: int) -> str:
    return _("Table {number}").format(number=number)


def round_text(view: TournamentView, standing: StandingView) -> str:
    """How far their table has got."""
    if standing.round is None or view.blackjack is None:
        return _("Finished")
    if standing.round > view.blackjack.rounds:
        return _("Tie-break")
    return _("Round {deal} of {deals}").format(deal=standing.round, deals=view.blackjack.rounds)


def standing_note(standing: StandingView) -> str:
    """During a stage."""
    if standing.state == "eliminated":
        return _("Out by the draw") if standing.by_draw else _("Out")
    return {"waiting": _("Goes on"), "left": _("Away")}.get(standing.state, "")


def prospects(view: TournamentView, mine: StandingView) -> str:
    """For an entrant who is not out, and not at their table."""
    if view.phase == "waiting":
        return _("You're in. You will be seated when the clock runs out.")
    if mine.by_draw:
        return _("A dead heat, and the draw put you through!")
    if view.phase == "racing":
        return _("You are through! Other tables are still playing.")
    return _("You are in the final!") if is_final_next(view) else _("You are through!")
