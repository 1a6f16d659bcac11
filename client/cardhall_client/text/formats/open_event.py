"""An open event: each account has one attempt, whenever they like within its window."""

from cardhall_client.text.formats.race import Race
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import EntrantOwn, TournamentView


class OpenEvent(Race):
    asks = ("preset", "deals", "deal_seconds", "hours")
    self_paced = True

    def name(self) -> str:
        return _("Open event")

    def full_name(self) -> str:
        return self.name()

    def explanation(self) -> str:
        return _("One attempt for each account, at any time before it closes.")

    def start_text(self, own: EntrantOwn) -> str:
        return _("Next deal") if own.deal else _("Start your attempt")

    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str:
        if not own.deal:
            return _("You have one attempt. Your clock starts when you do.")
        if own.deal < view.deals:
            return self._after_deal(view, own.standing)
        text = _("Your attempt is over. For now you are in place {place} of {all}.")
        return text.format(place=own.standing.place, all=view.entrants)
