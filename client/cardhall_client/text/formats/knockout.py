"""A solitaire knockout: after each deal the better half go on."""

from collections.abc import Iterator

from cardhall_client.text.formats.race import Race, deal_time
from cardhall_client.text.players import player_name
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.tournaments import is_final, round_of
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import EntrantOwn, StandingView, TournamentSummary, TournamentView
from cardhall_shared.tournament.standings import FINALISTS


class Knockout(Race):
    asks = ("preset", "deal_seconds", "starts_in")

    def name(self) -> str:
        return _("Knockout")

    def full_name(self) -> str:
        return _("Solitaire knockout")

    def explanation(self) -> str:
        return _("Everyone gets the same cards. After each deal the better half go on, to a final of two.")

    def terms(self, view: TournamentView) -> str:
        rounds = _("Knockout rounds of {time}").format(time=deal_time(view))
        return f"{preset_name(view.preset)} · {rounds}"

    def listed_terms(self, event: TournamentSummary) -> str:
        return _("{preset} · {time} a deal").format(preset=preset_name(event.preset), time=deal_time(event))

    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        return _("The final") if is_final(view) else round_of(view.deal, view.deals)

    def who_went_on(self, before: TournamentView, view: TournamentView) -> Iterator[str]:
        if view.phase != "break" or before.phase == "break" or not view.going_on:
            return
        if view.going_on == FINALISTS:
            first, second = (player_name(each.player) for each in view.standings[:FINALISTS])
            yield _("{first} and {second} reach the final").format(first=first, second=second)
        else:
            text = ngettext("{count} player is through", "{count} players are through", view.going_on)
            yield text.format(count=view.going_on)

    def podium_lines(self, standing: StandingView) -> tuple[str, str]:
        if standing.state == "eliminated" and standing.place > FINALISTS:
            # Their score is from another deal, and might seem to beat the winner's.
            return _("Semi-finalist"), ""
        return super().podium_lines(standing)

    def _after_deal(self, view: TournamentView, mine: StandingView) -> str:
        if view.phase != "break":
            return super()._after_deal(view, mine)
        return _("A dead heat, and the draw put you through!") if mine.by_draw else _("You are through!")

    def _cost_of_missing_deals(self, is_playing: bool) -> str:
        if is_playing:
            return _("This deal ends for you, and you are out if the next round starts without you.")
        return _("You are out if the next round starts without you.")
