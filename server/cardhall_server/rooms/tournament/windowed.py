"""A tournament that each account plays once, whenever it likes within a window of hours."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Self

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, Entrant, TournamentState
from cardhall_server.rooms.tournament.tournament import ClockChange, Tournament
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Terms


class WindowedTournament(Tournament):
    has_a_window = True

    @classmethod
    def open(cls, hall: HallState, host: int | None, terms: Terms, for_ms: int) -> Self:
        tournament = cls(hall, TournamentState(hall.new_id(), host, terms, Clock.of(0)), [])
        tournament._enter("racing", for_ms)
        return tournament

    # How a stage is played

    @abstractmethod
    def _players_in_play(self) -> Collection[int]:
        """Each has a clock of their own."""

    @abstractmethod
    def _begin_stage_for(self, entrant: Entrant) -> None: ...

    @abstractmethod
    def _end_stage_for(self, entrant: Entrant, *, out_of_time: bool) -> None:
        """However a stage ends, `_finish_if_due` must follow."""

    # Coming and going

    def objection_to_newcomers(self) -> str | None:
        return None if self._window_is_open else "That event has closed."

    def needs(self, player: int) -> bool:
        return player in self._players_in_play()

    def has_more_for(self, player: int) -> bool:
        return self.needs(player) or (self._stages_begun(player) < self.stages and self._window_is_open)

    def join(self, player: int) -> None:
        self._check_entry(player)
        if not self.hall.players.is_account(player):
            raise Refused("An open event is for accounts. Make one: you keep your chips.")
        if player not in self.entrants:
            self.entrants.add(Entrant(self.id, player))

    def leave(self, player: int) -> None:
        if self.needs(player):
            self._end_stage_for(self.entrants[player], out_of_time=False)
        elif player in self.entrants and not self.has_played(self.entrants[player]) and not self.is_over:
            self._withdraw(player)

    # From stage to stage

    def can_start(self, player: int) -> bool:
        is_free = player in self.entrants and not self.needs(player)
        has_a_stage_left = is_free and self._stages_begun(player) < self.stages
        return has_a_stage_left and self._window_is_open and not self.state.paused

    def start_now(self, player: int) -> None:
        if not self.can_start(player):
            raise Refused("You have no deal to start in this event.")
        self._begin_stage_for(self.entrants[player])

    def end_early(self) -> None:
        """The window shuts. A stage in play gets its full time or, in a paused event, counts as it stands."""
        was_paused, now_ms = self.state.paused, self.hall.now_ms
        self.state.paused, self.state.due_at, self.state.clock = False, None, Clock.of(0).run(now_ms)
        for player in list(self._players_in_play()) if was_paused else ():
            self._end_stage_for(self.entrants[player], out_of_time=False)
        self._finish_if_due()

    def clock(self, player: int | None) -> Clock:
        own = self.entrants[player].clock if player is not None and self.needs(player) else None
        return own or self.state.clock

    def due_ms(self) -> int | None:
        # A stage begun inside the window gets its full time, so the event's end waits for any in play.
        clocks = [self.clock(player) for player in self._players_in_play()]
        if self._window_is_open or not clocks:
            clocks.append(self.state.clock)
        return min((clock.deadline_ms for clock in clocks if clock.deadline_ms is not None), default=None)

    def tick(self) -> None:
        if self.is_over:
            self.closed = True
            return
        for player in list(self._players_in_play()):
            if self.clock(player).has_run_out(self.hall.now_ms):
                self._end_stage_for(self.entrants[player], out_of_time=True)
        self._finish_if_due()

    @property
    def _window_is_open(self) -> bool:
        return not self.is_over and not self.state.clock.has_run_out(self.hall.now_ms)

    def _headline(self) -> object:
        return super()._headline(), len(self._players_in_play()), self._window_is_open

    def _change_clocks(self, change: ClockChange) -> None:
        super()._change_clocks(change)
        for player in self._players_in_play():
            change(clock := self.clock(player))
            self.entrants.change(self.entrants[player], clock=clock)

    def _finish_if_due(self) -> None:
        if not (self.is_over or self.is_in_play or self._window_is_open):
            for player in [each.player for each in self.entrants.values() if not self.has_played(each)]:
                self._withdraw(player)
            self._finish()
