"""A tournament's entrants. Each is frozen, so the only way to change one is the way that saves it."""

from collections.abc import Iterable, Iterator, Mapping, ValuesView

from msgspec.structs import replace

from cardhall_server.model.changes import Changes
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.state import Entrant


class Entrants(Mapping[int, Entrant]):
    """By player, in order of entry."""

    def __init__(self, saved: Iterable[Entrant], changes: Changes, outbox: Outbox) -> None:
        self._by_player = {entrant.player: entrant for entrant in saved}
        self._changes = changes
        self._outbox = outbox

    def __getitem__(self, player: int) -> Entrant:
        return self._by_player[player]

    def __contains__(self, player: object) -> bool:
        return player in self._by_player

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_player)

    def __len__(self) -> int:
        return len(self._by_player)

    def values(self) -> ValuesView[Entrant]:
        return self._by_player.values()

    def add(self, entrant: Entrant) -> None:
        self._keep(entrant)
        self._outbox.publish_lobby()

    def change(self, entrant: Entrant, **fields: object) -> Entrant:
        """One who has just been disqualified is changed too, for the record of their game, but not kept."""
        if entrant.player not in self._by_player:
            return replace(entrant, **fields)
        return self._keep(replace(self._by_player[entrant.player], **fields))

    def remove(self, player: int) -> None:
        self._changes.entrants[self._by_player.pop(player).tournament, player] = None
        self._outbox.tell(player)
        self._outbox.publish_lobby()

    def _keep(self, entrant: Entrant) -> Entrant:
        self._by_player[entrant.player] = self._changes.entrants[entrant.tournament, entrant.player] = entrant
        self._outbox.tell(entrant.player)
        return entrant
