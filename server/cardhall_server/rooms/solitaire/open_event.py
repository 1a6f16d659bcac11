"""An open event: each account gets one attempt, whenever it likes within a window of hours."""

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, Entrant, PooledDeal, TournamentState
from cardhall_server.rooms.tournament.tournament import Tournament, score_of_deal
from cardhall_server.settings.schema import ms
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.views import RacerState
from cardhall_shared.solitaire.rules import Grade
from cardhall_shared.tournament.standings import Score, deal_score

_CLOSED = "That event has closed."


class OpenEvent(Tournament):
    @classmethod
    def open(cls, hall: HallState, terms: Terms, window_ms: int) -> "OpenEvent":
        event = cls(hall, TournamentState(hall.new_id(), None, terms, Clock.of(0)), [])
        event._enter("racing", window_ms)
        return event

    @property
    def deals(self) -> int:
        return self.state.terms.deals

    @property
    def grade(self) -> Grade | None:
        # Entrants can be compared on deals of their own only if those are alike.
        return self.state.terms.grade or (None if self.state.terms.same_deal else "medium")

    def objection_to_newcomers(self) -> str | None:
        return None if self._window_is_open else _CLOSED

    def scores_so_far(self, entrant: Entrant) -> list[Score]:
        scores = entrant.scores + (
            [score_of_deal(entrant, self._deal_ms)] if entrant.state == "playing" else []
        )
        return scores + [deal_score(0, 0, self._deal_ms)] * (self.deals - len(scores))

    def shows_boards(self) -> bool:
        """Anyone watching a shared deal might go on to play it."""
        return not self.state.terms.same_deal

    def join(self, player: int) -> None:
        self.check_entry(player)
        if not self.hall.players.is_account(player):
            raise Refused("An open event is for accounts. Make one: you keep your chips.")
        self._save_entrant(self.entrants.setdefault(player, Entrant(self.id, player)))
        self.hall.outbox.publish_lobby()

    def leave(self, player: int) -> None:
        entrant = self.entrants.get(player)
        if player in self.playing:
            self._stop_playing(self.entrants[player], "gave_up")
        elif entrant and not entrant.scores and not self.is_over:
            self._withdraw(player)

    def can_start(self, player: int) -> bool:
        entrant = self.entrants.get(player)
        has_a_deal_left = (
            entrant is not None and entrant.state != "playing" and len(entrant.scores) < self.deals
        )
        return has_a_deal_left and self._window_is_open and not self.state.paused

    def start_now(self, player: int) -> None:
        if not self.can_start(player):
            raise Refused("You have no deal to start in this event.")
        entrant = self.entrants[player]
        deal = self._deal_number(len(entrant.scores))
        entrant.clock = Clock.of(self._deal_ms).run(self.hall.now_ms)
        self._deal_in(entrant, deal)
        self._save()

    def clock(self, player: int | None) -> Clock:
        own = self.entrants[player].clock if player in self.playing else None
        return own or self.state.clock

    def due_ms(self) -> int | None:
        # A deal begun inside the window gets its full time, so the window's end waits for any in play.
        clocks = [self.clock(player) for player in self.playing] or [self.state.clock]
        return min((clock.deadline_ms for clock in clocks if clock.deadline_ms is not None), default=None)

    def tick(self) -> None:
        if self.is_over:
            self.closed = True
            return
        for player in [player for player in self.playing if self.clock(player).has_run_out(self.hall.now_ms)]:
            self._stop_playing(self.entrants[player], "out_of_time")
        self._finish_if_due()

    @property
    def _deal_ms(self) -> int:
        return ms(self.state.terms.deal_seconds)

    @property
    def _window_is_open(self) -> bool:
        return not self.is_over and not self.state.clock.has_run_out(self.hall.now_ms)

    def _deal_number(self, index: int) -> PooledDeal:
        shared = self.state.shared_deals
        if index < len(shared):
            return shared[index]
        deal = self.hall.deal_pool.take(self.state.terms.preset, self.grade)
        if self.state.terms.same_deal:
            shared.append(deal)
        return deal

    def _stop_playing(self, entrant: Entrant, state: RacerState) -> None:
        seed = self.playing[entrant.player].deal.seed
        super()._stop_playing(entrant, state)
        self._score_deal(entrant, self._deal_ms)
        if not self.state.terms.same_deal:
            self.hall.changes.revealed_seeds.append(seed)
        self._save()
        self._finish_if_due()

    def _finish_if_due(self) -> None:
        if not (self.is_over or self.playing or self._window_is_open):
            for player in [player for player, each in self.entrants.items() if not each.scores]:
                self._withdraw(player)
            self._finish()
