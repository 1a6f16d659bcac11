"""What can be seen of a blackjack tournament from outside its tables."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardhall_server.rooms.tournament.scoreboard import Scoreboard
from cardhall_shared.chips import chips
from cardhall_shared.protocol import views
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.standings import Rank, Score

if TYPE_CHECKING:
    from cardhall_server.rooms.blackjack.tournament import BlackjackTournament


class StackBoard(Scoreboard):
    _tournament: "BlackjackTournament"

    def view(self, *, with_boards: bool) -> views.TournamentView:
        return replace(super().view(with_boards=False), progress=(), blackjack=self._stakes())

    def summary(self) -> views.TournamentSummary:
        return replace(super().summary(), blackjack=self._stakes())

    def placings(self) -> list[views.Placing]:
        return [replace(each, stack=self._stack(each.player.id)) for each in super().placings()]

    def rank(self) -> list[int]:
        ranked = stacks.ranks(self._tournament.runs(), set(self._tournament.through()))
        not_begun = [Rank(1, player, Score()) for player, each in self._entrants.items() if each.run is None]
        self._ranks = {each.player: each for each in ranked + not_begun}
        return list(self._ranks)

    def _standing(self, player: int) -> views.StandingView:
        run = self._entrants[player].run
        table = run.table if run and run.stage == self._state.stage else None
        heat = self._tournament.heats.get(table or 0)
        round_ = heat.table.round_number if heat and not heat.state.finished else None
        return replace(super()._standing(player), stack=self._stack(player), table=table, round=round_)

    def _stack(self, player: int) -> int:
        run = self._entrants[player].run
        return run.stack if run else chips(self._state.terms.stack)

    def _stakes(self) -> views.Stakes:
        terms = self._state.terms
        return views.Stakes(terms.rounds, chips(terms.stack), chips(terms.min_bet), chips(terms.max_bet))
