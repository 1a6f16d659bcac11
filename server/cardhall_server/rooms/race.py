"""One deal of a tournament while it is in play: who is still at it, and what spectators may see of it."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from random import Random

from cardhall_server.rooms import games
from cardhall_server.state import Entrant, Game
from cardhall_shared import bots
from cardhall_shared.cards import Card

# House bots play at a person's pace.
_BOT_MOVE_MS = 1500
_BOT_MOVE_SPREAD_MS = 1500
BOT_HURRIED_MS = 40


class Race:
    def __init__(self, entrants: Iterable[Entrant] = ()) -> None:
        self.playing = {each.player: each.game for each in entrants if each.state == "playing" and each.game}
        self._still_covered_for: Counter[Card] = Counter()
        for game in self.playing.values():
            self._still_covered_for.update(game.board.covered())

    def spectators_may_see(self, card: Card) -> bool:
        """Racers can see the wall, so it shows a card only when none of them could learn from it."""
        return not self._still_covered_for[card]

    def move(self, game: Game, move: str) -> None:
        before = game.board
        games.make_move(game, move)
        self._still_covered_for.subtract(before.covered() - game.board.covered())

    def drop(self, player: int) -> None:
        self._still_covered_for.subtract(self.playing.pop(player).board.covered())


def bot_move(game: Game) -> str | None:
    draws = sum(1 for _ in takewhile("draw".__eq__, reversed(game.moves)))
    return bots.solitaire_move(games.game_view(game), draws, _whim(game))


def bot_pause_ms(game: Game) -> int:
    pause_ms = _BOT_MOVE_MS + _whim(game).randrange(_BOT_MOVE_SPREAD_MS)
    return pause_ms // 2 if game.moves[-1:] == ["draw"] else pause_ms


def _whim(game: Game) -> Random:
    # From public numbers alone, so that how a bot plays can tell nothing of hidden cards.
    return Random(f"{game.id}:{game.step}")
