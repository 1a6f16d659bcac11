"""An open event: each entrant plays their deals alone, against a clock of their own."""

from collections.abc import Collection

from cardhall_server.model.deal_pool import Kind
from cardhall_server.model.state import Clock, Entrant, Game, PooledDeal
from cardhall_server.rooms.solitaire.tournament import SolitaireTournament, score_of_deal
from cardhall_server.rooms.tournament.windowed import WindowedTournament
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.tournament.standings import Score, deal_score


class OpenEvent(SolitaireTournament, WindowedTournament):
    @classmethod
    def pooled_deals(cls, terms: Terms) -> list[Kind]:
        # Entrants can be compared on deals of their own only if those are alike.
        return [(terms.preset, terms.grade or (None if terms.same_deal else "medium"))]

    # How it is played

    @property
    def _deal_ms(self) -> int:
        return ms(self.state.terms.deal_seconds)

    def _players_in_play(self) -> Collection[int]:
        return self.playing

    def _stages_begun(self, player: int) -> int:
        return len(self.entrants[player].scores) + (player in self.playing)

    def _begin_stage_for(self, entrant: Entrant) -> None:
        self._deal_in(entrant, self._deal_number(len(entrant.scores)))
        self.entrants.change(entrant, clock=Clock.of(self._deal_ms).run(self.hall.now_ms))
        if (daily := self.hall.setup.standing_orders.daily).tournament == self.id:
            (player := self.hall.players[entrant.player]).stats.note_daily_try(daily.day, daily.held)
            self.hall.players.save(player)

    def _deal_number(self, index: int) -> PooledDeal:
        shared = self.state.shared_deals
        if index < len(shared):
            return shared[index]
        deal = self._take_deal()
        if self.state.terms.same_deal:
            shared.append(deal)
        return deal

    def _end_stage_for(self, entrant: Entrant, *, out_of_time: bool) -> None:
        self._stop_playing(entrant, "out_of_time" if out_of_time else "gave_up")

    def _has_stopped(self, entrant: Entrant, game: Game) -> None:
        self._score_deal(entrant, self._deal_ms)
        daily, stats = self.hall.setup.standing_orders.daily, self.hall.players[entrant.player].stats
        if game.board.won and daily.tournament == self.id and stats.daily:
            stats.daily.note_win(daily.day)
            stats.note_feat("daily_win")
        if not self.state.terms.same_deal:
            self.hall.changes.revealed_seeds.append(game.deal.seed)
        self._finish_if_due()

    # How it is ranked

    def _scores_so_far(self, entrant: Entrant) -> list[Score]:
        in_play = [score_of_deal(entrant, self._deal_ms)] if entrant.state == "playing" else []
        scores = entrant.scores + in_play
        return scores + [deal_score(0, 0, self._deal_ms)] * (self.stages - len(scores))

    # How it is shown

    def _shows_boards(self) -> bool:
        """Anyone watching a shared deal might go on to play it."""
        return not self.state.terms.same_deal and not self.state.paused

    def _worth_watching(self, leaders: list[int]) -> list[int]:
        """The leaders may have gone home, and those at the kiosks be far down the list."""
        return list(self.playing)[: limits.LISTED_STANDINGS]

    def _earlier_deals_ms(self, entrant: Entrant) -> int:
        return sum(score.time_ms for score in entrant.scores)
