"""Solitaire alone. The board waits for its player until they sign out."""

from cardhall_server.house import House
from cardhall_server.news import Audience
from cardhall_server.rooms import games
from cardhall_server.rooms.room import Room
from cardhall_server.state import SoloState
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.views import SoloView
from cardhall_shared.records.record import SolitaireEnding
from cardhall_shared.solitaire.rules import Preset


class Solo(Room):
    def __init__(self, house: House, state: SoloState) -> None:
        super().__init__(house, state.id)
        self.state = state

    @classmethod
    def open(cls, house: House, player: int, preset: Preset) -> "Solo":
        game = games.new_game(house, preset, house.entropy("deal"))
        solo = cls(house, SoloState(house.new_id(), player, game, ranked=house.players.is_account(player)))
        solo._save()
        return solo

    @property
    def unfinished_preset(self) -> Preset | None:
        return None if self.state.game.board.won else self.state.game.preset

    def move(self, player: int, game_id: int, step: int, move: str) -> None:
        game = self.state.game
        games.check_is_current(game, game_id, step)
        games.make_move(game, move)
        self.house.note_move(player, self.id, move)
        if game.board.won:
            self._record()
            self.reveal_seeds()
            if self.state.ranked:
                self.house.leaderboards.add(player, game.preset, 1)
        self._save()

    def undo(self, game_id: int, step: int) -> None:
        games.check_is_current(self.state.game, game_id, step)
        if not self._can_undo():
            raise Refused("There is nothing to undo.")
        games.take_move_back(self.state.game)
        self.state.ranked = False
        self._save()

    def reset(self, game_id: int, same_deal: bool) -> None:
        state = self.state
        games.check_is_current(state.game, game_id)
        self._abandon_game()
        if not same_deal:
            self.reveal_seeds()
        seed = state.game.seed if same_deal else self.house.entropy("deal")
        state.game = games.new_game(self.house, state.game.preset, seed)
        state.ranked = not same_deal and self.house.players.is_account(state.player)
        self._save()

    def close(self) -> None:
        self._abandon_game()
        self.closed = True

    def player_ids(self) -> set[int]:
        return self.state.player_ids()

    def view(self, audience: Audience) -> SoloView:
        return SoloView(games.game_view(self.state.game, can_undo=self._can_undo()))

    def reveal_seeds(self) -> None:
        self.house.changes.revealed_seeds.append(self.state.game.seed)

    def _can_undo(self) -> bool:
        return bool(self.state.game.moves) and not self.state.game.board.won

    def _abandon_game(self) -> None:
        if self.state.game.step and not self.state.game.board.won:
            self._record()

    def _record(self) -> None:
        player, game = self.state.player, self.state.game
        ended: SolitaireEnding = "won" if game.board.won else "gave_up"
        self.house.changes.games.append(games.finished_game(self.id, player, game, ended))
        self.house.players.add_to_tally(player, solitaire_games=1, solitaire_wins=int(game.board.won))

    def _save(self) -> None:
        self.house.changes.rooms[self.id] = self.state
        self.house.news.publish(self.id)
