"""What the hall asks of a room.

Changing is saving: the hall calls `save_and_show` whenever it has been in a room that did not refuse. So a
room checks before it changes anything, and a refusal leaves no trace.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Kiosk
from cardhall_shared.protocol.actions import Playing
from cardhall_shared.protocol.views import ClockView, Own, View

NOT_THERE = "You are not in that game."

Part = tuple[Own | None, ClockView | None]


class Room(ABC):
    view_holds_a_clock = False  # if it does, it is made afresh for every update

    def __init__(self, hall: HallState, room_id: int) -> None:
        self.hall = hall
        self.id = room_id
        self.closed = False

    @abstractmethod
    def handle(self, kiosk: Kiosk, player: int, action: Playing) -> None:
        """Carries out or refuses what a player in this room asks."""

    @abstractmethod
    def save_and_show(self) -> None: ...

    @abstractmethod
    def player_ids(self) -> set[int]:
        """Everyone whom the room still names."""

    @abstractmethod
    def view(self, audience: Audience) -> View: ...

    @abstractmethod
    def reveal_seeds(self) -> None:
        """The room is closing, so nothing in it is secret any longer."""

    def clear_away(self) -> None:
        """The room is closing. The hall returns stakes from wallets; this is for anything else it holds."""

    def own(self, player: int, following: int | None = None) -> Own | None:
        return None

    def clock(self, player: int | None) -> Clock | None:
        return None

    def clock_view(self, player: int | None, following: int | None = None) -> ClockView | None:
        clock = self.clock(player)
        if clock is None or clock.deadline_ms is None:
            return None
        return ClockView(clock.left(self.hall.now_ms), clock.total_ms)

    def parts(self, kiosks: Collection[Kiosk]) -> list[Part]:
        """What each of these viewers is sent besides the view."""
        viewers = [(kiosk.participant, kiosk.following) for kiosk in kiosks]
        return [
            (self.own(player, following) if player else None, self.clock_view(player, following))
            for player, following in viewers
        ]

    def keeps_game_time(self) -> bool:
        """False while its only timer follows the calendar, which needs no storing."""
        return True

    def due_ms(self) -> int | None:
        """When `tick` is next needed."""
        return None

    def tick(self) -> None:
        """The time in `due_ms` has come."""

    def resume(self, grace_ms: int) -> None:
        """The hall has just been loaded from disk."""

    def leave(self, player: int) -> None:
        """The player has gone elsewhere, or signed out."""

    def look_around(self) -> None:
        """A viewer has come, gone, dropped out or changed their name."""
