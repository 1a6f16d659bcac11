"""Lets go of the accounts that no kiosk and no room is using."""

from dataclasses import dataclass

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState

_EVERY_MS = 5000


@dataclass
class IdleAccounts:
    hall: HallState
    rooms: OpenRooms
    _due_ms: int = 0

    def put_to_rest(self) -> None:
        hall = self.hall
        if hall.now_ms < self._due_ms:
            return
        self._due_ms = hall.now_ms + _EVERY_MS
        named = {player for room in self.rooms.by_id.values() for player in room.player_ids()}
        for player in hall.players.rest(lambda each: each in named or hall.kiosks.of(each) is not None):
            hall.ledger.forget(player)
            hall.leaderboards.forget(player)
