"""From a table, straight to the player's last round of blackjack, and back with the seat kept."""

from collections.abc import Callable

from cardhall_client.kiosk.screens.review.games import GamesScreen
from cardhall_client.link.link import Answered
from cardhall_shared.protocol.actions import ListGames, ReviewGame
from cardhall_shared.protocol.views import Review
from cardhall_shared.records.checking import parse_record
from cardhall_shared.records.record import BlackjackRecord


class LastHandScreen(GamesScreen):
    """It is the list of past games only for as long as it takes to fetch one, or if there is none."""

    def found(self, answer: Answered) -> None:
        super().found(answer)
        rounds = [game.id for game in answer.games or () if game.game == "blackjack"]
        if rounds and answer.action == ListGames():
            self.host.send(ReviewGame(rounds[0]))

    def _after_review(self, review: Review) -> Callable[[], object]:
        is_a_hand = isinstance(parse_record(review.record), BlackjackRecord)
        return self.host.close if is_a_hand else super()._after_review(review)
