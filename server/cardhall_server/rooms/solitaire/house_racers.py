"""How house bots race: at a person's pace, from a player's view."""

from itertools import takewhile
from random import Random

from cardhall_server.model.state import Game
from cardhall_server.rooms.solitaire import games
from cardhall_shared import bots

HURRIED_MS = 40
_MOVE_MS = 1500
_MOVE_SPREAD_MS = 1500


def next_move(game: Game) -> str | None:
    draws = sum(1 for _ in takewhile("draw".__eq__, reversed(game.moves)))
    return bots.solitaire_move(games.game_view(game), draws, _whim(game))


def pause_ms(game: Game) -> int:
    thinking_ms = _MOVE_MS + _whim(game).randrange(_MOVE_SPREAD_MS)
    return thinking_ms // 2 if game.moves[-1:] == ["draw"] else thinking_ms


def _whim(game: Game) -> Random:
    # From public numbers alone, so that how a bot plays can tell nothing of hidden cards.
    return Random(f"{game.id}:{game.step}")
