"""What is to be sent: answers, notices, events, and who needs a fresh view how soon."""

from collections import defaultdict
from typing import Literal

from cardhall_server.model.state import Counters, Location
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.messages import Answer

# Racers are sent no boards but their own, and fewer updates, so a tournament has two views.
# A blackjack tournament has one more for each table in play, named by the table's id.
# With `live_boards` there is a third, for the hall's own screens.
Audience = Literal["everyone", "racers", "live"] | int
Channel = tuple[Location, Audience]

_LOBBY_DELAY_MS = 250


class Outbox:
    def __init__(self, counters: Counters) -> None:
        self.answers: dict[bytes, Answer] = {}
        self.players: set[int] = set()
        self.kiosks: set[bytes] = set()
        self.notices: dict[bytes, str] = {}
        self.events: defaultdict[Location, list[Event]] = defaultdict(list)
        self.due_ms: dict[Channel, int] = {}
        self._counters = counters
        self._lobby_changed = False

    def tell(self, player: int) -> None:
        self.players.add(player)

    def tell_kiosk(self, key: bytes, notice: str | None = None) -> None:
        self.kiosks.add(key)
        if notice:
            self.notices[key] = notice

    def publish(self, location: Location, audience: Audience = "everyone", *, within_ms: int = 0) -> None:
        """A delay lets many changes share one update."""
        due_ms = self._counters.clock_ms + within_ms
        if due_ms < self.due_ms.setdefault((location, audience), due_ms):
            self.due_ms[location, audience] = due_ms

    def publish_lobby(self) -> None:
        self.publish("lobby", within_ms=_LOBBY_DELAY_MS)
        self._lobby_changed = True

    def take_lobby_change(self) -> bool:
        changed, self._lobby_changed = self._lobby_changed, False
        return changed

    def events_on(self, channel: Channel) -> list[Event] | None:
        location, audience = channel
        return self.events.get(audience if isinstance(audience, int) else location)

    def take_due_channels(self) -> list[Channel]:
        due = [channel for channel, due_ms in self.due_ms.items() if due_ms <= self._counters.clock_ms]
        for channel in due:
            del self.due_ms[channel]
        return due

    def clear(self) -> None:
        self.answers.clear()
        self.players.clear()
        self.kiosks.clear()
        self.notices.clear()
        self.events.clear()
