"""A solitaire race: everyone plays the same deals at once. Other solitaire formats say how they differ."""

from cardhall_client.text.formats.format import Column, TournamentFormat
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.tournament_terms import Term
from cardhall_client.text.tournaments import out_text, time_text
from cardhall_client.text.words import _, clock_text, ngettext
from cardhall_shared.protocol.views import (
    ComingEvent,
    EntrantOwn,
    StandingView,
    TournamentSummary,
    TournamentView,
)
from cardhall_shared.solitaire.rules import Preset


class Race(TournamentFormat):
    asks: tuple[Term, ...] = ("preset", "deals", "deal_seconds", "starts_in")

    def name(self) -> str:
        return _("Race")

    def full_name(self) -> str:
        return _("Solitaire race")

    def explanation(self) -> str:
        return _("Everyone gets the same cards. Most deals won leads, then most cards home, then least time.")

    def rules_name(self, preset: Preset) -> str:
        return preset_name(preset)

    def billing(self, event: ComingEvent) -> str:
        return f"{self.name()} · {preset_name(event.preset)}"

    def terms(self, view: TournamentView) -> str:
        deals = ngettext("{count} deal of {time}", "{count} deals of {time} each", view.deals)
        return f"{preset_name(view.preset)} · {deals.format(count=view.deals, time=deal_time(view))}"

    def listed_terms(self, event: TournamentSummary) -> str:
        count = event.deals
        text = ngettext("{preset} · {count} deal of {time}", "{preset} · {count} deals of {time}", count)
        return text.format(preset=preset_name(event.preset), count=count, time=deal_time(event))

    def _listed_stage(self, event: TournamentSummary) -> str:
        return _("On deal {deal}").format(deal=max(event.deal, 1))

    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        deal = own.deal if own and self.self_paced else view.deal
        return _("Deal {deal} of {deals}").format(deal=deal, deals=view.deals)

    def columns(self) -> tuple[Column, ...]:
        return (
            Column("won", _("Won"), lambda each: str(each.score.won)),
            Column("home", _("Home"), lambda each: str(each.score.home)),
            Column("time", _("Time"), lambda each: time_text(each.score.time_ms)),
        )

    def live_figure(self, standing: StandingView) -> str:
        return str(standing.score.home)

    def live_note(self, standing: StandingView) -> str:
        states = {
            "won": _("Solved!"),
            "gave_up": _("Gave up"),
            "out_of_time": _("Time up"),
            "left": _("Left"),
            "eliminated": _("Out"),
            "waiting": _("To play"),
        }
        wins = _("{won} won").format(won=standing.score.won) if standing.score.won else _("home")
        return states.get(standing.state, wins)

    def closing_note(self, standing: StandingView) -> str:
        if standing.state == "eliminated":
            return out_text(standing)
        return _("By the draw") if standing.by_draw else _("Left") if standing.state == "left" else ""

    def podium_lines(self, standing: StandingView) -> tuple[str, str]:
        score = standing.score
        cards = _("{won} won · {home} home").format(won=score.won, home=score.home)
        return cards, _("By the draw") if standing.by_draw else time_text(score.time_ms)

    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str:
        if view.phase == "waiting":
            return _("You're in. Your cards come when the clock runs out.")
        if own.standing.state == "waiting":
            return _("You're in. Your cards come with the next deal.")
        return self._after_deal(view, own.standing)

    def _after_deal(self, view: TournamentView, mine: StandingView) -> str:
        if mine.state == "won":
            return _("You solved it!")
        text = ngettext("You brought {count} card home.", "You brought {count} cards home.", mine.home)
        return text.format(count=mine.home)

    def _cost_of_leaving_play(self, view: TournamentView, mine: StandingView) -> str:
        is_playing = mine.state == "playing"
        if view.deal < view.deals and not self.self_paced:
            return self._cost_of_missing_deals(is_playing)
        return _("Your cards home still count, but you cannot come back to this deal.") if is_playing else ""

    def _cost_of_missing_deals(self, is_playing: bool) -> str:
        if is_playing:
            return _("This deal ends for you. You can come back for the next one.")
        return _("You will miss any deal that starts without you. You can come back.")


def deal_time(event: TournamentView | TournamentSummary) -> str:
    return clock_text(event.deal_ms // 1000)
