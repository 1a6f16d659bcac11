"""What differs when a race or a blackjack tournament is played by turns."""

from cardhall_client.text.formats.blackjack import Blackjack
from cardhall_client.text.formats.race import Race, deal_time
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import EntrantOwn, StandingView, TournamentSummary, TournamentView


class RaceByTurns(Race):
    """The last of its deals is the final."""

    def explanation(self) -> str:
        return _("Take turns on deals of one grade. The best then meet in a final, on the same cards.")

    def terms(self, view: TournamentView | TournamentSummary) -> str:
        count = view.deals - 1
        text = ngettext(
            "{count} deal of {time}, then a final", "{count} deals of {time}, then a final", count
        )
        return f"{preset_name(view.preset)} · {text.format(count=count, time=deal_time(view))}"

    def listed_terms(self, event: TournamentSummary) -> str:
        return self.terms(event)

    def _listed_stage(self, event: TournamentSummary) -> str:
        return _("In the final") if _is_the_final(event) else _("Taking turns")

    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        if _is_the_final(view):
            return _("The final")
        if own and own.standing.state == "playing":
            return _("Deal {deal} of {deals}").format(deal=own.deal, deals=view.deals - 1)
        return _("Taking turns")

    def podium_lines(self, standing: StandingView) -> tuple[str, str]:
        # Their score is from other deals, and might seem to beat the winner's.
        return (
            (_("Out before the final"), "")
            if standing.state == "eliminated"
            else super().podium_lines(standing)
        )

    def start_text(self, own: EntrantOwn) -> str:
        return _("Next deal") if own.deal else _("Start now")

    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str:
        if own.can_start:
            return _("Your cards come when the clock runs out.")
        if own.standing.state == "waiting":
            return _("You are in the final!") if own.deal else _("Your name is down.")
        if _is_the_final(view):
            return self._after_deal(view, own.standing)
        text = _("For now you are in place {place} of {all}. The best will be called to the final.")
        return text.format(place=own.standing.place, all=view.entrants)

    def cost_of_leaving(self, view: TournamentView, mine: StandingView) -> str:
        if mine.state == "playing":
            return _("Your cards home still count, but your turn ends.")
        may_be_between_deals = view.deal < view.deals - 1 and mine.state not in ("waiting", "eliminated")
        return _("Any deals that are left in your turn are lost.") if may_be_between_deals else ""


class BlackjackByTurns(Blackjack):
    def explanation(self) -> str:
        return _("Heats are played as screens come free. The best stacks go on, to a final.")

    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        """How many stages are left depends on who comes."""
        return _("The final") if view.deal >= view.deals else _("The heats")

    def live_note(self, standing: StandingView) -> str:
        is_yet_to_play = standing.table is None and standing.state == "waiting"
        return _("To play") if is_yet_to_play else super().live_note(standing)

    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str:
        return _("You are through!") if own.standing.table else _("Your name is down.")

    def cost_of_leaving(self, view: TournamentView, mine: StandingView) -> str:
        return super().cost_of_leaving(view, mine) if mine.state == "playing" else ""


def _is_the_final(event: TournamentView | TournamentSummary) -> bool:
    return event.deal == event.deals
