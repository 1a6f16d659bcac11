"""A blackjack tournament: the biggest stacks go on from each table, to a final."""

from collections.abc import Iterator

from cardhall_client.text import seating
from cardhall_client.text.formats.format import Column, TournamentFormat
from cardhall_client.text.tournament_table import round_text, table_text
from cardhall_client.text.tournaments import news_of, out_text
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import (
    ComingEvent,
    EntrantOwn,
    Stakes,
    StandingView,
    TournamentSummary,
    TournamentView,
)
from cardhall_shared.solitaire.rules import Preset


class Blackjack(TournamentFormat):
    asks = ("rounds", "starts_in")

    def name(self) -> str:
        return _("Blackjack")

    def full_name(self) -> str:
        return _("Blackjack tournament")

    def explanation(self) -> str:
        return _("Play against the dealer, and end with more chips than the others.")

    def rules_name(self, preset: Preset) -> str:
        return ""

    def billing(self, event: ComingEvent) -> str:
        return self.full_name() if event.name else _("The biggest stack wins")

    def terms(self, view: TournamentView | TournamentSummary) -> str:
        rounds, stack = _stakes(view).rounds, _stakes(view).stack
        text = ngettext("{count} round · stacks of {chips}", "{count} rounds · stacks of {chips}", rounds)
        return text.format(count=rounds, chips=chips_text(stack))

    def listed_terms(self, event: TournamentSummary) -> str:
        return self.terms(event)

    def _listed_stage(self, event: TournamentSummary) -> str:
        return _("In the final") if event.deal == event.deals else _("In the heats")

    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        if view.deal >= view.deals:
            return _("The final")
        return _("The semi-finals") if 1 < view.deal == view.deals - 1 else _("The heats")

    def who_went_on(self, before: TournamentView, view: TournamentView) -> Iterator[str]:
        if view.phase != "waiting":
            yield from news_of("waiting", _("{name} is through"), before, view)

    def columns(self) -> tuple[Column, ...]:
        return (Column("stack", _("Chips"), self.live_figure),)

    def live_figure(self, standing: StandingView) -> str:
        # A stack from an earlier stage says nothing beside this stage's, and might seem to beat the winner's.
        return "" if standing.table is None else chips_text(standing.stack or 0)

    def live_note(self, standing: StandingView) -> str:
        if standing.state == "eliminated":
            return out_text(standing)
        return {"waiting": _("Goes on"), "left": _("Away")}.get(standing.state, "")

    def closing_note(self, standing: StandingView) -> str:
        return _("Out before the final") if standing.table is None else _draw_note(standing)

    def podium_lines(self, standing: StandingView) -> tuple[str, str]:
        return self.live_figure(standing) or _("Semi-finalist"), _draw_note(standing)

    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str:
        if view.phase == "waiting":
            return _("You're in. You will be seated when the clock runs out.")
        if own.standing.by_draw:
            return _("A dead heat, and the draw put you through!")
        if view.phase == "racing":
            return _("You are through! Other tables are still playing.")
        return _("You are in the final!") if is_final_next(view) else _("You are through!")

    def _out(self, view: TournamentView, mine: StandingView) -> str:
        # Their place is not settled until the other tables finish.
        return _("You are out.") if view.phase == "racing" else super()._out(view, mine)

    def _cost_of_leaving_play(self, view: TournamentView, mine: StandingView) -> str:
        return _("The table will bet the minimum and play for you until you come back.")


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


def goal_text(view: TournamentView) -> str:
    if view.deal >= view.deals:
        return _("The biggest stack wins.")
    if view.going_on == 1:
        return _("The best stack at each table goes on.")
    return _("The best {count} stacks at each table go on.").format(count=view.going_on)


def is_final_next(view: TournamentView) -> bool:
    return view.deal + 1 >= view.deals and not view.turns


def break_heading(view: TournamentView) -> tuple[str, str, str]:
    """With a note to stand under it, and a caption for the clock."""
    note = _("Everyone starts again with {chips}.").format(chips=chips_text(_stakes(view).stack))
    if is_final_next(view):
        return _("The finalists"), note, _("The final in")
    return _("{count} are through").format(count=seating.count_through(view)), note, _("Next stage in")


def whereabouts(view: TournamentView, standing: StandingView) -> str:
    if standing.table is None:
        return _("Out") if standing.state == "eliminated" else _("To play")
    state = Blackjack().live_note(standing) or table_progress(view, standing)
    return f"{table_text(standing.table)} · {state}"


def table_progress(view: TournamentView, standing: StandingView) -> str:
    """How far their table has got."""
    return _("Finished") if standing.round is None else round_text(standing.round, _stakes(view).rounds)


def origin(standing: StandingView) -> str:
    """Of one who is through."""
    if standing.table is None:
        return _("A bye")
    return " · ".join(filter(None, (table_text(standing.table), _draw_note(standing))))


def _draw_note(standing: StandingView) -> str:
    return _("By the draw") if standing.by_draw else ""


def _stakes(event: TournamentView | TournamentSummary) -> Stakes:
    assert event.blackjack is not None, "the dealer sends a blackjack tournament's stakes with it"
    return event.blackjack
