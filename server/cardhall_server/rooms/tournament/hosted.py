"""A tournament that all begin together: its countdown, its host, and entrants who come and go."""

from abc import abstractmethod
from typing import Self

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, Entrant, TournamentState
from cardhall_server.rooms.tournament.tournament import SHORT_COUNTDOWN_MS, Tournament
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.views import RacerState

STARTED = "That tournament has started, but you can watch it."


class HostedTournament(Tournament):
    @classmethod
    def open(cls, hall: HallState, host: int | None, terms: Terms, countdown_ms: int) -> Self:
        state = TournamentState(hall.new_id(), host, terms, Clock.of(countdown_ms).run(hall.now_ms))
        tournament = cls(hall, state, [])
        if host:
            tournament.join(host)
        for _ in range(hall.settings.house_bots):
            tournament.join(hall.hire_bot(state.id))
        tournament._save()
        return tournament

    def needs(self, player: int) -> bool:
        entrant = self.entrants.get(player)
        return entrant is not None and entrant.state not in ("left", "eliminated") and not self.is_over

    def join(self, player: int) -> None:
        self.check_entry(player)
        if player not in self.entrants:
            self.entrants[player] = self._newcomer(player)
        entrant = self.entrants[player]
        if entrant.state == "left":
            entrant.state = self._state_on_return(entrant)
        self._save_entrant(entrant)
        self.hall.outbox.publish_lobby()

    def leave(self, player: int) -> None:
        entrant = self.entrants.get(player)
        if entrant is None or self.is_over or entrant.state in ("left", "eliminated"):
            return
        if self.state.phase == "waiting":
            self._withdraw(player)
        elif player in self.playing:
            self._stop_playing(entrant, "left")
        else:
            entrant.state = "left"
            self._save_entrant(entrant)

    def keep_place(self, player: int) -> None:
        if self.state.phase == "waiting" and player in self.entrants:
            self.entrants[player].state = "left"
            self._save_entrant(self.entrants[player])
            if player == self.state.host:
                self._hand_over_from(player)

    def can_start(self, player: int) -> bool:
        return player == self.state.host and self.state.phase == "waiting" and not self.state.paused

    def start_now(self, player: int) -> None:
        if not self.can_start(player):
            raise Refused("Only the host can start a tournament, while it is waiting.")
        self.hurry()

    def hurry(self) -> None:
        if self.state.clock.left(self.hall.now_ms) > SHORT_COUNTDOWN_MS:
            self._enter(self.state.phase, SHORT_COUNTDOWN_MS)

    @abstractmethod
    def _state_on_return(self, entrant: Entrant) -> RacerState: ...

    def _is_here(self, entrant: Entrant) -> bool:
        kiosk = self.hall.kiosks.of(entrant.player)
        return kiosk.at == self.id if kiosk else self.hall.players.is_house_bot(entrant.player)

    def _newcomer(self, player: int) -> Entrant:
        key = kiosk.key if (kiosk := self.hall.kiosks.of(player)) else None
        if key and any(each.kiosk == key for each in self.entrants.values()):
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
            self._save()
        return bool(others)
