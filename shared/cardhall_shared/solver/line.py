"""The search's steps as moves of the real engine, which judges each one."""

from cardhall_shared.cards import Card, suit
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, PileToPile, TakeBack, WasteHome, WasteToPile
from cardhall_shared.solver.game import HOME, SPACE, Trail
from cardhall_shared.solver.masks import BIT, CARD, TWIN, Mask


def line_of(board: Board, trail: Trail) -> tuple[Move, ...]:
    steps = []
    while trail:
        trail, card, target = trail
        steps.append((CARD[card], target))
    line = []
    for step in reversed(steps):
        arrived = False
        while not arrived:
            move, arrived = _move_towards(board, *step)
            board = apply(board, move)
            line.append(move)
    return tuple(line)


def _move_towards(board: Board, card: Card, target: Mask) -> tuple[Move, bool]:
    """The next move of a step, and whether it is the last."""
    if board.waste[-1:] == (card,):
        return WasteHome() if target == HOME else WasteToPile(_pile_for(board, target)), True
    if card in board.stock or card in board.waste:
        return Draw(), False
    for source, pile in enumerate(board.piles):
        if card in pile.face_up:
            count = len(pile.face_up) - pile.face_up.index(card)
            if target != HOME:
                return PileToPile(source, _pile_for(board, target), count), True
            if count > 1:
                return PileToPile(source, _pile_for(board, TWIN[BIT[card]]), count - 1), False
            return PileHome(source), True
    return TakeBack(suit(card), _pile_for(board, target)), True


def _pile_for(board: Board, target: Mask) -> int:
    tops = [BIT[pile.face_up[-1]] if pile.face_up else SPACE for pile in board.piles]
    # With partial runs the search does not track which twin is the bare one.
    return tops.index(target if target in tops else TWIN[target])
