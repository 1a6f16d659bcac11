"""A race by turns: each plays deals of their own, all of one grade, and the best then race on one deal."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cardhall_server.model.deal_pool import Kind, NoDealYet
from cardhall_server.model.state import Clock, Entrant, Game
from cardhall_server.rooms.solitaire.race import Race
from cardhall_server.rooms.solitaire.tournament import score_of_deal
from cardhall_server.rooms.tournament.by_turns import ByTurns
from cardhall_server.rooms.tournament.screens import Screens
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.cards import Card
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.tournament import standings, turns
from cardhall_shared.tournament.standings import Rank, Score, deal_score, draw_ticket

_WAIT_FOR_A_DEAL_S = 0.5


class RaceByTurns(ByTurns, Race):
    """`deal_lengths_ms` has everyone's own deals from the start. The final is then played as any race is."""

    _state_on_missing_a_deal = "eliminated"

    # How it is planned

    @classmethod
    def pooled_deals(cls, terms: Terms) -> list[Kind]:
        return [(terms.preset, terms.grade or "medium")]

    @classmethod
    def length_s(cls, terms: Terms, people: int, kiosks: int, break_s: float) -> float:
        return turns.solitaire_s(people, kiosks, terms.deals, terms.deal_seconds, break_s)

    def turn_s(self, kiosks: int) -> float:
        terms = self.state.terms
        return turns.solitaire_turn_s(terms.deals, terms.deal_seconds, self._break_s)

    def still_to_play(self) -> list[int]:
        active = [player for player, turn in self.queue.turns.items() if turn.step != "over"]
        return [] if self.queue.final else active + self.queue.line

    @property
    def stages(self) -> int:
        return self.state.terms.deals + 1

    @property
    def _final_is_dealt(self) -> bool:
        return self.state.deal == self.stages

    @property
    def _deal_ms(self) -> int:
        return ms(self.state.terms.deal_seconds)

    @property
    def _break_s(self) -> float:
        return self.hall.settings.tournaments.break_seconds

    # Each one's turn

    def _begin_stage(self) -> None:
        if self.queue.final:
            super()._begin_stage()
        else:
            self.state.deal_lengths_ms = [self._deal_ms] * self.state.terms.deals
            self._enter("racing", 0)

    def _stage_due_ms(self) -> int | None:
        return super()._stage_due_ms() if self._final_is_dealt else None

    def may_go_early(self) -> bool:
        return not self.queue.final

    def _call_next(self, screens: Screens) -> None:
        if not self.queue.final:
            for player in self._uncalled(screens):
                if not self._call(player, screens):
                    self.needs_screens = screens.want_for(self.id, [player])
                    break
            if not self.still_to_play():
                self._choose_finalists(screens)
        if self.queue.final and self.is_in_play and not self._final_is_dealt:
            self._call_finalists(screens)

    def _arrived(self, player: int) -> None:
        self._set_step(player, "ready", None if self.queue.final else self._break_s)

    def can_start(self, player: int) -> bool:
        turn = self.queue.turns.get(player)
        return turn is not None and turn.step == "ready" and not (self.queue.final or self.state.paused)

    def start_now(self, player: int) -> None:
        if not self.can_start(player):
            raise Refused("You have no deal to start in this event.")
        self._deal_in(self.entrants[player], self._take_deal())
        self._set_step(player, "playing", self.state.terms.deal_seconds)

    def _turn_ran_out(self, player: int) -> None:
        if player in self.playing:
            self._stop_playing(self.entrants[player], "out_of_time")
            return
        try:
            self.start_now(player)
        except NoDealYet:
            self._set_step(player, "ready", _WAIT_FOR_A_DEAL_S)

    def _has_stopped(self, entrant: Entrant, game: Game) -> None:
        if self._final_is_dealt:
            super()._has_stopped(entrant, game)
            return
        self._score_deal(entrant, self._deal_ms)
        self.hall.changes.revealed_seeds.append(game.deal.seed)
        if entrant.player not in self.entrants:
            return
        if entrant.state == "left":
            self.entrants.change(entrant, state="gave_up")
            self._walk_away(entrant.player)
        elif len(self.entrants[entrant.player].scores) < self.state.terms.deals:
            self._set_step(entrant.player, "ready", self._break_s)
        else:
            self._end_turn(entrant.player)

    def _left_when_ready(self, player: int) -> None:
        if self.entrants[player].scores and not self.queue.final:
            self._walk_away(player)
        else:
            super()._left_when_ready(player)

    def _walk_away(self, player: int) -> None:
        entrant = self.entrants[player]
        self.entrants.change(entrant, scores=self._with_missed_deals(entrant.scores))
        self._give_screen_back(player)

    def extend(self, by_ms: int) -> None:
        """Everyone's own deals must be as long as each other's."""
        if self.is_in_play and not self._final_is_dealt:
            self._extend_calls(by_ms)
        else:
            super().extend(by_ms)

    def look_around(self) -> None:
        if self._final_is_dealt:
            super().look_around()

    # The final

    def _choose_finalists(self, screens: Screens) -> None:
        """As many of the best as there are screens for. Nobody is passed over for one who has a phone."""
        best = self._best_first()
        if len(best) < turns.SMALLEST_HEAT:
            self._finish()
            return
        size = turns.SMALLEST_HEAT
        while size < len(best) and self._final_can_seat(best[: size + 1], screens):
            size += 1
        self.queue.final, self.queue.closed, self.queue.line = True, True, best[:size]
        for position, player in enumerate(best):
            self.entrants.change(self.entrants[player], state="waiting" if position < size else "eliminated")

    def _call_finalists(self, screens: Screens) -> None:
        queue = self.queue
        if len(finalists := queue.line + self.gathered()) < turns.SMALLEST_HEAT:
            reserves = [each for each in self._best_first() if each not in (*finalists, *queue.out)]
            for player in reserves[: turns.SMALLEST_HEAT - len(finalists)]:
                queue.line.append(player)
                self.entrants.change(self.entrants[player], state="waiting")
        if not queue.line and not self.gathered():
            self._finish()
        elif finalists := self._gather_final(screens):
            for player in finalists:
                self._set_step(player, "playing")
            self._enter("break", ms(self._break_s))

    def _best_first(self) -> list[int]:
        """A dead heat goes to the lower ticket, as in a knockout."""
        games = {each.player: each.game for each in self.entrants.values() if each.game and each.scores}
        keys = {
            rank.player: (
                not self.entrants[rank.player].played,
                rank.place,
                draw_ticket(games[rank.player].deal.seed, rank.player),
            )
            for rank in self.ranks()
            if rank.player in games
        }
        return sorted(keys, key=keys.__getitem__)

    def _finish(self) -> None:
        """A result always lists the final's length, so that `audit` can tell that deal from the rest."""
        if not self._final_is_dealt:
            self.state.deal_lengths_ms.append(self._deal_ms)
        super()._finish()

    # How it is ranked: by one score for the turn, and for finalists one more, which comes first

    @classmethod
    def rank_scores(cls, scores: Mapping[int, Sequence[Score]], tickets: Mapping[int, str]) -> list[Rank]:
        return standings.ranks("knockout", scores, {})

    @classmethod
    def counted_scores(cls, by_deal: dict[int, Score], deal_lengths_ms: list[int]) -> list[Score]:
        final = len(deal_lengths_ms)
        own = {deal: score for deal, score in by_deal.items() if deal != final}
        turn = sum(super().counted_scores(own, deal_lengths_ms[:-1]), Score())
        return [turn, by_deal[final]] if final in by_deal else [turn]

    def stage_reached(self, entrant: Entrant) -> int:
        return len(self._scores_so_far(entrant))

    def _scores_so_far(self, entrant: Entrant) -> list[Score]:
        deals, scores = self.state.terms.deals, entrant.scores
        if self.is_in_play and self._final_is_dealt and entrant.game:
            scores = [*scores, score_of_deal(entrant, self.state.deal_lengths_ms[-1])]
        elif entrant.player in self.playing:
            scores = [*scores, score_of_deal(entrant, self._deal_ms)]
        return [sum(self._with_missed_deals(scores[:deals]), Score()), *scores[deals:]]

    def _with_missed_deals(self, scores: list[Score]) -> list[Score]:
        return scores + [deal_score(0, 0, self._deal_ms)] * (self.state.terms.deals - len(scores))

    def _deal_counts_for(self, entrant: Entrant) -> bool:
        return entrant.game is not None

    # How it is shown

    def clock(self, player: int | None) -> Clock:
        if self._final_is_dealt or not self.is_in_play:
            return self.state.clock
        if (own := self.queue.turns.get(player or 0)) and own.clock and own.step in ("ready", "playing"):
            return own.clock
        # Others see the deal that ends first, or else whatever the event is waiting for.
        clocks = [(each.step != "playing", each.clock) for each in self.queue.turns.values() if each.clock]
        first = min(clocks, key=lambda each: (each[0], each[1].left(self.hall.now_ms)), default=None)
        return first[1] if first else Clock.of(0)

    def _stages_begun(self, player: int) -> int:
        return min(self.stages, len(self.entrants[player].scores) + (player in self.playing))

    def complete_view(self, view: views.TournamentView, *, with_boards: bool) -> views.TournamentView:
        view = super().complete_view(view, with_boards=with_boards)
        finals = [self._in_the_final(each) for each in view.progress]
        return replace(view, deal=self._deal_shown(), progress=tuple(each for each in finals if each.points))

    def complete_summary(self, summary: views.TournamentSummary) -> views.TournamentSummary:
        return replace(summary, deal=self._deal_shown())

    def _deal_shown(self) -> int:
        """While turns are being taken, each entrant has their own."""
        return self.state.deal if self.queue.final else min(self.state.deal, 1)

    def _in_the_final(self, progress: views.Progress) -> views.Progress:
        turn = sum(self.entrants[progress.player.id].scores[: self.state.terms.deals], Score())
        points = [(at_ms - turn.time_ms, home - turn.home) for at_ms, home in progress.points]
        return replace(progress, points=tuple(each for each in points if each[0] >= 0 and each[1] > 0))

    def _earlier_deals_ms(self, entrant: Entrant) -> int:
        return sum(score.time_ms for score in entrant.scores)

    def _spectators_may_see(self, card: Card) -> bool:
        """Nobody else will play a deal of someone's turn."""
        return not self._final_is_dealt or super()._spectators_may_see(card)

    def _worth_watching(self, leaders: list[int]) -> list[int]:
        return leaders if self._final_is_dealt else list(self.playing)[: limits.LISTED_STANDINGS]
