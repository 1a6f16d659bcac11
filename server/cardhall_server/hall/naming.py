"""Which names and emblems a player may take, and showing a new one wherever the old one stood."""

from dataclasses import dataclass

from msgspec.structs import replace

from cardhall_server.hall.action_table import PLAYERS, handles, player_at
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.leaderboards import Leaderboards
from cardhall_server.model.names import clean_name
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk, Player
from cardhall_server.settings.blocked_words import is_blocked
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import ChooseEmblem
from cardhall_shared.protocol.emblems import EMBLEMS
from cardhall_shared.protocol.views import TournamentResult


@dataclass
class Naming:
    setup: Setup
    players: Players
    leaderboards: Leaderboards
    results: list[TournamentResult]
    outbox: Outbox
    rooms: OpenRooms

    def free_name(self, typed: str, for_player: int | None, *, allow: bool = False) -> str:
        name = clean_name(typed)
        if not allow and is_blocked(name, self.setup.settings.blocked_words):
            raise Refused("That name is not allowed here. Please choose another.")
        if (holder := self.players.named(name)) and holder.id != for_player:
            raise Refused("That name is taken.")
        if any(each.id != for_player for each in self.players.mistakable_for(name)):
            raise Refused("That name is too like one that is taken.")
        return name

    def rename(self, player: Player, name: str) -> None:
        self.players.rename(player, name)
        self._show_everywhere(player)

    @handles(ChooseEmblem, PLAYERS)
    def choose_emblem(self, kiosk: Kiosk, action: ChooseEmblem) -> None:
        player = self.players[player_at(kiosk)]
        if action.emblem not in EMBLEMS:
            raise Refused("This hall has no such emblem.")
        player.emblem = action.emblem
        self.players.save(player)
        self._show_everywhere(player)

    def _show_everywhere(self, player: Player) -> None:
        self.leaderboards.review(player)
        shown = self.players.view(player.id)
        for index, result in enumerate(self.results):
            podium = [
                replace(each, player=shown) if each.player.id == player.id else each for each in result.podium
            ]
            self.results[index] = replace(result, podium=tuple(podium))
        for room in [room for room in self.rooms.by_id.values() if player.id in room.player_ids()]:
            self.rooms.look_around(room.id)
        self.outbox.tell(player.id)
        self.outbox.publish_lobby()
