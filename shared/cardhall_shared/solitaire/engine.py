"""Makes one solitaire move. Each card is unique, so the two boards tell all that happened: no events."""

from msgspec.structs import replace

from cardhall_shared.cards import SUITS, Card, card_of, suit
from cardhall_shared.errors import Refused
from cardhall_shared.solitaire.board import Board, Pile
from cardhall_shared.solitaire.legality import objection
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, PileToPile, TakeBack, WasteHome, WasteToPile


def apply(board: Board, move: Move) -> Board:
    if reason := objection(board, move):
        raise Refused(reason)
    match move:
        case Draw():
            return _draw(board)
        case WasteHome():
            return _change_foundation(replace(board, waste=board.waste[:-1]), suit(board.waste[-1]), +1)
        case WasteToPile(target):
            return _lay(replace(board, waste=board.waste[:-1]), target, board.waste[-1:])
        case PileHome(source):
            return _change_foundation(_lift(board, source, 1), suit(board.piles[source].face_up[-1]), +1)
        case PileToPile(source, target, count):
            return _lay(_lift(board, source, count), target, board.piles[source].face_up[-count:])
        case TakeBack(suit_, target):
            card = card_of(board.foundation(suit_), suit_)
            return _lay(_change_foundation(board, suit_, -1), target, (card,))


def _draw(board: Board) -> Board:
    if not board.stock:
        return replace(board, stock=board.waste, waste=(), redealt=True)
    turned = board.rules.draw
    return replace(board, stock=board.stock[turned:], waste=board.waste + board.stock[:turned])


def _lift(board: Board, source: int, count: int) -> Board:
    pile = board.piles[source]
    if count < len(pile.face_up):
        return _with_pile(board, source, Pile(pile.face_down, pile.face_up[:-count]))
    return _with_pile(board, source, Pile(pile.face_down[:-1], pile.face_down[-1:]))


def _lay(board: Board, target: int, cards: tuple[Card, ...]) -> Board:
    pile = board.piles[target]
    return _with_pile(board, target, Pile(pile.face_down, pile.face_up + cards))


def _with_pile(board: Board, index: int, pile: Pile) -> Board:
    return replace(board, piles=(*board.piles[:index], pile, *board.piles[index + 1 :]))


def _change_foundation(board: Board, suit_: str, by: int) -> Board:
    foundations = list(board.foundations)
    foundations[SUITS.index(suit_)] += by
    return replace(board, foundations=tuple(foundations))
