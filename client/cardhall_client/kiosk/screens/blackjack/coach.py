"""The coach: basic strategy's play at once, and each move's worth as soon as it has been worked out."""

from typing import NamedTuple

from cardhall_client.kiosk.workers.odds_worker import ADVICE
from cardhall_client.text import blackjack as wording
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, decimal_text
from cardhall_shared.blackjack.odds.advice import Advice
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.chips import TENTHS_PER_CHIP
from cardhall_shared.protocol.views import TableView


class Coaching(NamedTuple):
    play: Move
    stake: int
    advice: Advice | None

    def worth(self, move: Move) -> str:
        """For a button. Blank until it is known."""
        if self.advice is None or move not in self.advice.worths:
            return ""
        text = _("Wins {chips}") if self.advice.worths[move] > 0 else _("Loses {chips}")
        return text.format(chips=self._chips(self.advice, move))

    @property
    def says(self) -> str:
        return _("Coach: {move}.").format(move=wording.move_name(self.play))

    @property
    def explanation(self) -> str:
        if self.advice is None:
            return _("Working out what each move is worth…")
        if self.play == "decline":
            if "insure" not in self.advice.worths:
                return ""
            return _("Taking it loses {chips} chips on average.").format(
                chips=self._chips(self.advice, "insure")
            )
        if self.advice.best != self.play:
            text = _("The buttons show average chips. With these exact cards, {move} does a little better.")
            return text.format(move=wording.move_name(self.advice.best))
        return _("Each button shows the chips that the move wins or loses on average.")

    def _chips(self, advice: Advice, move: Move) -> str:
        # Two places, as close moves differ by a hundredth of a small bet.
        return decimal_text(abs(advice.worths[move]) * self.stake / TENTHS_PER_CHIP, 2)


def coaching(view: TableView, viewer: Viewer) -> Coaching | None:
    """For the decision in hand, if there is one. Call it each frame, until the advice has come."""
    own, spot = viewer.own, viewer.asked_spot(view)
    if view.tournament or not (own and spot and view.dealer):
        return None
    hand = spot.hands[view.turn.hand if view.turn else 0]
    question = hand.cards, view.dealer.cards[0], own.moves, view.rules
    return Coaching(basic_play(*question), hand.stake, ADVICE.ask(*question, len(spot.hands)))
