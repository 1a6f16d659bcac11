"""The players in memory: every account and house bot, and the guests who are still about."""

from collections.abc import Iterator

from msgspec.structs import replace

from cardhall_server.model.changes import Changes
from cardhall_server.model.names import name_key
from cardhall_server.model.state import BOT_KINDS, Player
from cardhall_shared.protocol.views import PlayerView


class Players:
    def __init__(self, players: list[Player], changes: Changes) -> None:
        self._by_id = {player.id: player for player in players}
        self._by_name = {name_key(player.name): player for player in players}
        self._changes = changes
        self.house_bots = {player.id for player in players if player.kind == "house_bot"}

    def __getitem__(self, player: int) -> Player:
        return self._by_id[player]

    def __iter__(self) -> Iterator[Player]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def named(self, name: str) -> Player | None:
        return self._by_name.get(name_key(name))

    def holding(self, text: str) -> list[Player]:
        return [player for key, player in self._by_name.items() if text in key]

    def is_house_bot(self, player: int) -> bool:
        return player in self.house_bots

    def is_account(self, player: int) -> bool:
        return self._by_id[player].kind == "account"

    def view(self, player: int) -> PlayerView:
        found = self._by_id[player]
        return PlayerView(found.id, found.name, found.kind in BOT_KINDS)

    def add(self, player: Player) -> None:
        self._by_id[player.id] = self._by_name[name_key(player.name)] = player
        if player.kind == "house_bot":
            self.house_bots.add(player.id)
        self.save(player)

    def save(self, player: Player) -> None:
        self._changes.players[player.id] = player

    def rename(self, player: Player, name: str) -> None:
        del self._by_name[name_key(player.name)]
        player.name = name
        self.add(player)

    def make_blank(self, player: Player) -> Player:
        """Leaves a guest of the same id and name, of whom nothing is known."""
        self.add(blank := Player(player.id, player.name, "guest"))
        return blank

    def add_to_tally(self, player: int, **amounts: int) -> None:
        found = self._by_id[player]
        totals = {name: getattr(found.tally, name) + amount for name, amount in amounts.items()}
        found.tally = replace(found.tally, **totals)
        self.save(found)

    def retire(self, player: Player) -> None:
        del self._by_id[player.id], self._by_name[name_key(player.name)]
        player.retired = True
        self.save(player)
