"""Every player. In memory are the house bots, the guests who are still about, and the accounts in use.

Any other account is fetched from its rest when it is asked for, by id or by name.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from cardhall_server.model.changes import Changes
from cardhall_server.model.names import name_key, search_keys
from cardhall_server.model.resting import Resting
from cardhall_server.model.state import BOT_KINDS, Player
from cardhall_server.settings.spelling import as_if_latin, look_of, plain_spelling
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.emblems import emblem_of
from cardhall_shared.protocol.views import PlayerView

_PUT_TO_REST_AT_ONCE = 20


class Players:
    def __init__(self, players: list[Player], resting: Resting, changes: Changes) -> None:
        self._by_id = {player.id: player for player in players}
        self._by_name = {name_key(player.name): player for player in players}
        self._resting = resting
        self._only_on_disk = resting.count()
        self._also_resting: set[int] = set()  # in memory, and unchanged since they were put to rest
        self._changes = changes
        self._views: dict[int, PlayerView] = {}  # each until its player is saved
        self.house_bots = {player.id for player in players if player.kind == "house_bot"}

    def __getitem__(self, player: int) -> Player:
        if found := self._by_id.get(player) or self._fetched(self._resting.account(player)):
            return found
        raise KeyError(player)

    def __iter__(self) -> Iterator[Player]:
        """Only those in memory."""
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id) + self._only_on_disk

    def named(self, name: str) -> Player | None:
        key = name_key(name)
        return self._by_name.get(key) or self._fetched(self._resting.named(key))

    def meant(self, typed: str, among: Callable[[Player], bool] = lambda player: True) -> Player | None:
        """An exact spelling wins, and then the only plain one. Older halls may have several of those."""
        if (exact := self.named(typed)) and among(exact):
            return exact
        if len(found := list(filter(among, self._spelt(plain_spelling(typed))))) > 1:
            raise Refused("Several names are spelt like that. Type its own letters, or ask the staff.")
        return found[0] if found else None

    def person_meant(self, typed: str) -> Player | None:
        """The hall may have made up the same plain name for a bot."""
        return self.meant(typed, lambda player: player.kind != "house_bot")

    def mistakable_for(self, name: str) -> list[Player]:
        look = look_of(name)
        for account in self._resting.looking_like(look):
            self._fetched(account)
        alike = [player for player in self if look_of(player.name) == look]
        for spelling in {plain_spelling(name), plain_spelling(as_if_latin(name))}:
            alike += self._spelt(spelling)
        return alike

    def _spelt(self, spelling: str) -> list[Player]:
        for account in self._resting.spelt(spelling):
            self._fetched(account)
        return [player for player in self if plain_spelling(player.name) == spelling]

    def holding(self, text: str) -> list[Player]:
        """Of those in memory."""
        exact, plain = search_keys(text)
        return [
            each for key, each in self._by_name.items() if exact in key or plain in plain_spelling(each.name)
        ]

    def is_resting(self, player: int) -> bool:
        return player in self._also_resting or player not in self._by_id

    def rest(self, is_in_use: Callable[[int], bool]) -> list[int]:
        """Returns the accounts that left memory. Each stays until the next call, by when it is committed."""
        idle = [each for each in self if each.kind == "account" and not is_in_use(each.id)]
        stored = [each for each in idle if each.id in self._also_resting]
        for account in [each for each in idle if each.id not in self._also_resting][:_PUT_TO_REST_AT_ONCE]:
            self._changes.resting[account.id] = account
            self._also_resting.add(account.id)
        for account in stored:
            del self._by_id[account.id], self._by_name[name_key(account.name)]
            self._also_resting.remove(account.id)
            self._views.pop(account.id, None)
        self._only_on_disk += len(stored)
        return [account.id for account in stored]

    def _fetched(self, account: Player | None) -> Player | None:
        # One that is in memory has been renamed in this turn.
        if account is None or account.id in self._by_id:
            return None
        self._by_id[account.id] = self._by_name[name_key(account.name)] = account
        self._also_resting.add(account.id)
        self._only_on_disk -= 1
        return account

    def is_house_bot(self, player: int) -> bool:
        return player in self.house_bots

    def is_account(self, player: int) -> bool:
        return self[player].kind == "account"

    def view(self, player: int) -> PlayerView:
        if (view := self._views.get(player)) is None:
            found = self[player]
            view = PlayerView(player, found.name, found.kind in BOT_KINDS, self.emblem(player))
            self._views[player] = view
        return view

    def emblem(self, player: int) -> str:
        return emblem_of(player, self[player].emblem)

    def add(self, player: Player) -> None:
        self._by_id[player.id] = self._by_name[name_key(player.name)] = player
        if player.kind == "house_bot":
            self.house_bots.add(player.id)
        self.save(player)

    def save(self, player: Player) -> None:
        self._changes.players[player.id] = player
        self._views.pop(player.id, None)
        if player.id in self._also_resting:
            self._also_resting.remove(player.id)
            self._changes.resting[player.id] = None

    def rename(self, player: Player, name: str) -> None:
        del self._by_name[name_key(player.name)]
        player.name = name
        self.add(player)

    def make_blank(self, player: Player) -> Player:
        """Leaves a guest of the same id and name, of whom nothing is known."""
        self.add(blank := Player(player.id, player.name, "guest"))
        return blank

    def add_to_tally(self, player: int, **amounts: int) -> None:
        found = self[player]
        totals = {name: getattr(found.tally, name) + amount for name, amount in amounts.items()}
        found.tally = replace(found.tally, **totals)
        self.save(found)

    def retire(self, player: Player) -> None:
        del self._by_id[player.id], self._by_name[name_key(player.name)]
        player.retired = True
        self.save(player)
