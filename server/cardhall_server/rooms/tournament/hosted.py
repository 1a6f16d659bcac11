"""A tournament that all begin together: its host, its countdown, and stages with breaks between."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Self

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, Entrant, TournamentState
from cardhall_server.rooms.tournament.tournament import SHORT_COUNTDOWN_MS, Tournament
from cardhall_server.settings.schema import ms
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.views import RacerState

STARTED = "That tournament has started, but you can watch it."


class HostedTournament(Tournament):
    has_a_window = False

    @classmethod
    def open(cls, hall: HallState, host: int | None, terms: Terms, for_ms: int) -> Self:
        state = TournamentState(hall.new_id(), host, terms, Clock.of(for_ms).run(hall.now_ms))
        tournament = cls(hall, state, [])
        if host:
            tournament.join(host)
        for _ in range(hall.settings.house_bots):
            tournament.join(hall.hire_bot(state.id))
        return tournament

    # How a stage is played

    @abstractmethod
    def _begin_stage(self) -> None:
        """A countdown or a break has run out. The stage is the phase "racing", until `_end_stage`."""

    @abstractmethod
    def _stage_due_ms(self) -> int | None: ...

    @abstractmethod
    def _tick_stage(self) -> None: ...

    @abstractmethod
    def _state_on_return(self, entrant: Entrant) -> RacerState: ...

    def _walk_out(self, entrant: Entrant) -> None:
        self.entrants.change(entrant, state="left")

    # Coming and going

    def needs(self, player: int) -> bool:
        entrant = self.entrants.get(player)
        return entrant is not None and entrant.state not in ("left", "eliminated") and not self.is_over

    def join(self, player: int) -> None:
        self._check_entry(player)
        if (entrant := self.entrants.get(player)) is None:
            self.entrants.add(self._newcomer(player))
        elif entrant.state == "left":
            self.entrants.change(entrant, state=self._state_on_return(entrant))
        if self._has_all_who_were_invited():
            self.hurry()

    def leave(self, player: int) -> None:
        if not self.needs(player):
            return
        if self.state.phase == "waiting":
            self._withdraw(player)
        else:
            self._walk_out(self.entrants[player])

    def keep_place(self, player: int) -> None:
        if self.state.phase == "waiting" and player in self.entrants:
            self.entrants.change(self.entrants[player], state="left")
            if player == self.state.host:
                self._hand_over_from(player)

    def _has_all_who_were_invited(self) -> bool:
        state = self.state
        is_counting_down = bool(state.invited) and state.phase == "waiting" and not state.paused
        return is_counting_down and all(each in self.entrants for each in state.invited)

    def _newcomer(self, player: int) -> Entrant:
        key = kiosk.key if (kiosk := self.hall.kiosks.of(player)) else None
        # One who entered here, and signed out before seeing a card, keeps nobody out.
        if key and any(each.kiosk == key and (each.game or each.run) for each in self.entrants.values()):
            raise Refused("Someone has already entered from this kiosk.")
        return Entrant(self.id, player, key)

    def _withdraw(self, player: int) -> None:
        super()._withdraw(player)
        if player == self.state.host and not self._hand_over_from(player) and self.state.phase == "waiting":
            self.cancel()

    def _hand_over_from(self, host: int) -> bool:
        """To another person, and to one who is here if there is any."""
        others = [each for each in self.entrants.values() if each.player != host and each.kiosk]
        if others:
            self.state.host = min(others, key=lambda each: each.state == "left").player
        return bool(others)

    def _is_here(self, player: int) -> bool:
        kiosk = self.hall.kiosks.of(player)
        return kiosk.at == self.id if kiosk else self.hall.players.is_house_bot(player)

    # From stage to stage

    def can_start(self, player: int) -> bool:
        return player == self.state.host and self.state.phase == "waiting" and not self.state.paused

    def start_now(self, player: int) -> None:
        if not self.can_start(player):
            raise Refused("Only the host can start a tournament, while it is waiting.")
        self.hurry()

    def hurry(self) -> None:
        if self.state.phase == "racing":
            super().hurry()
        elif self.state.paused:
            raise Refused("The tournament is paused.")
        elif self.state.clock.left(self.hall.now_ms) > SHORT_COUNTDOWN_MS:
            self._enter(self.state.phase, SHORT_COUNTDOWN_MS)

    def due_ms(self) -> int | None:
        return self._stage_due_ms() if self.state.phase == "racing" else self.state.clock.deadline_ms

    def tick(self) -> None:
        if self.is_over:
            self.closed = True
        elif self.state.phase == "racing":
            self._tick_stage()
        else:
            self._begin_stage()

    def _ready_to_begin(self, players: Iterable[int]) -> set[int]:
        return {each for each in players if self.entrants[each].state != "left" and self._is_here(each)}

    def _begin_without(self, absent: Entrant, state: RacerState) -> None:
        self._tell_if_elsewhere(absent, "A tournament that you entered has started without you.")
        self.entrants.change(absent, state=state)

    def _end_stage(self, *, is_last: bool) -> None:
        if is_last:
            self._finish()
        else:
            self._enter("break", ms(self.hall.settings.tournaments.break_seconds))
