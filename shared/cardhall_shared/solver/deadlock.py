"""A quick proof of loss: some face-down card can never be turned up.

It plays a game so generous that no move can do harm: every card that is not face down is always to hand,
there is always a space, and a card that has stood in a pile bears any number of others for ever after.
Whatever stays face down in that game stays face down in the real one, which would take far longer to show.
"""

from cardhall_shared.cards import Card, rank, suit
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.legality import FITS_ON


def is_deadlocked(board: Board) -> bool:
    columns = [[*pile.face_down, pile.face_up[0]] for pile in board.piles if pile.face_down]
    face_down = {card for pile in board.piles for card in pile.face_down}
    standing = {card for pile in board.piles for card in pile.face_up}
    while face_down:
        before = len(face_down), len(standing)
        placeable = FITS_ON[None].union(*(FITS_ON[card] for card in standing)) - face_down
        standing |= {card for card in placeable if _may_be_laid(board, card)}
        for column in columns:
            if len(column) > 1 and (column[-1] in placeable or _may_go_home(column[-1], face_down)):
                column.pop()
                face_down.remove(column[-1])
                standing.add(column[-1])
        if (len(face_down), len(standing)) == before:
            return True
    return False


def _may_be_laid(board: Board, card: Card) -> bool:
    return board.rules.take_back or rank(card) > board.foundation(suit(card))


def _may_go_home(card: Card, face_down: set[Card]) -> bool:
    return not any(suit(other) == suit(card) and rank(other) < rank(card) for other in face_down)
