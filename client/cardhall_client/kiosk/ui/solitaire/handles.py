"""Where to take hold of the runs in a pile.

A buried card shows a strip, which in a long pile is thinner than a finger. There, each run that has a legal
move gets a full-size handle round its strip, at the cost of neighbours that could go nowhere. The handles
always fit: each of the six other piles takes at most one run.
"""

from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.solitaire.plan import BoardPlan
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks
from cardhall_client.kiosk.ui.solitaire.zones import Zone
from cardhall_shared.protocol.views import GameView
from cardhall_shared.solitaire.moves import PileToPile, parse_move

# A handle may reach this far into the gap between a pile and the row above.
_OVERHANG = 20


class Handle(NamedTuple):
    zone: Zone
    depth: int
    rect: Rect


def run_leaders(game: GameView) -> set[str | None]:
    """The cards that lead a run with a legal move."""
    moves = (move for move in map(parse_move, game.moves) if isinstance(move, PileToPile))
    return {game.board.piles[move.source].face_up[-move.count] for move in moves}


def handles(pile: Zone, plan: BoardPlan, stacks: Stacks, leaders: Collection[str | None]) -> list[Handle]:
    """For the buried face-up cards, from the deepest."""
    stack = stacks[pile]
    rects = plan.rects(pile, stack)
    strips = {
        depth: rects[depth]._replace(height=rects[depth + 1].y - rects[depth].y)
        for depth, piece in enumerate(stack[:-1])
        if piece.face != "back"
    }
    if all(strip.height > theme.TARGET - 0.01 for strip in strips.values()):
        return [Handle(pile, depth, strip) for depth, strip in strips.items()]
    depths = [depth for depth in strips if stack[depth].face in leaders]
    tops = _spaced([strips[depth].centre.y - theme.TARGET / 2 for depth in depths], rects[0].y - _OVERHANG)
    return [
        Handle(pile, depth, strips[depth]._replace(y=top, height=theme.TARGET))
        for depth, top in zip(depths, tops, strict=True)
    ]


def _spaced(wanted: list[float], highest: float) -> list[float]:
    """Tops a target apart, as near as may be to those wanted. Handles that collide give way equally."""
    # Less the room for the handles above it, each top need only be no higher than the last.
    groups: list[list[float]] = []
    for order, top in enumerate(wanted):
        groups.append([top - order * theme.TARGET])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    levels = [max(fmean(group), highest) for group in groups for _member in group]
    return [level + order * theme.TARGET for order, level in enumerate(levels)]
