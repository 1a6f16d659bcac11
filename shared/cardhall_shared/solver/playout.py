"""One game of sensible but randomised play, with no undo and no sight of the face-down cards.

The player knows the talon, as does anyone who turns through the stock once before starting.
"""

import hashlib
from collections.abc import Iterator
from itertools import count

from msgspec import Struct

from cardhall_shared.solver.game import Game, Position, Trail

# Against a whim of 0 to 255 for each step.
_TURN_UP = 200
_GO_HOME = 100
_FROM_TALON = 50


class Playout(Struct, frozen=True):
    won: bool
    trail: Trail


def play_blind(game: Game, seed: bytes) -> Playout:
    whims = _whims(seed)
    position = game.start
    visited = {position[:4]}
    while options := [each for each in game.successors(position) if each[:4] not in visited]:
        worths = [_worth(position, each) + next(whims) for each in options]
        position = options[worths.index(max(worths))]
        visited.add(position[:4])
    _, _, _, due, _, _, trail, _, _, _ = position
    return Playout(not due, trail)


def _worth(before: Position, after: Position) -> int:
    """Looks at what moved, and never at what turned up."""
    _, leads, _, due, _, _, _, _, _, talon = before
    _, leads_after, _, due_after, _, _, _, _, _, talon_after = after
    return (
        _TURN_UP * bool(leads & ~leads_after)
        + _GO_HOME * ((due_after > due) - (due_after < due))
        + _FROM_TALON * (talon_after != talon)
    )


def _whims(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha512(b"cardhall-playout" + seed + block.to_bytes(4)).digest()
