"""Which tournament each player is told of: the hall's own, one that a player has opened, or their rematch."""

from dataclasses import dataclass

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.tournament.phones import is_open_to
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared import limits
from cardhall_shared.protocol.views import Announcement


@dataclass
class Announcements:
    hall: HallState
    rooms: OpenRooms

    def __post_init__(self) -> None:
        self._coming: list[Tournament] = []  # rematches, and then the soonest first
        self._told: list[tuple[int, int | None]] = []
        self._lately: list[tuple[int, int, bytes]] = []  # of players' own: when, whose, and from where

    def take_turn(self, kiosk: Kiosk, host: int) -> bool:
        """Whether what this player opens now is announced. If so, it counts against the limits."""
        now_ms = self.hall.now_ms
        self._lately = [each for each in self._lately if now_ms - each[0] < limits.ANNOUNCED_HOST_EVERY_MS]
        # By screen too, since a new guest is only a tap away.
        for at_ms, player, key in self._lately:
            if now_ms - at_ms < limits.ANNOUNCED_RACE_EVERY_MS or player == host or key == kiosk.key:
                return False
        self._lately.append((now_ms, host, kiosk.key))
        return True

    def refresh(self) -> None:
        now_ms = self.hall.now_ms
        self._coming = sorted(
            filter(_is_announced, self.rooms.tournaments.values()),
            key=lambda each: (each.state.rematch_of is None, each.state.clock.left(now_ms)),
        )
        told = [(each.id, each.state.host) for each in self._coming]
        if told != self._told:
            self._told = told
            self.hall.kiosks.tell_every_player()

    def shown_at(self, kiosk: Kiosk) -> Announcement | None:
        if (player := kiosk.participant) is None:
            return None
        for event in self._coming:
            if event.id == kiosk.at:
                return None
            if is_open_to(event, kiosk) and self._is_for(event, player, kiosk):
                return event.announcement(player)
        return None

    def _is_for(self, event: Tournament, player: int, kiosk: Kiosk) -> bool:
        state = event.state
        if player in state.disqualified:
            return False
        if state.host is None or player in event.entrants:
            return True
        # It would start without them, so it could only put them off their game.
        here = self.rooms.room_at(kiosk.at)
        is_busy = isinstance(here, Tournament) and here.needs(player)
        return not is_busy and (state.announced or player in state.invited)


def _is_announced(tournament: Tournament) -> bool:
    state = tournament.state
    is_counting_down = state.phase == "waiting" and not state.paused
    return is_counting_down and (state.host is None or state.announced or bool(state.invited))
