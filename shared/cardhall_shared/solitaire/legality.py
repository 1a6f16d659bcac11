"""Which moves the rules allow. One check serves both the engine and the list of legal moves."""

from collections.abc import Iterator

from cardhall_shared.cards import DECK, KING, SUITS, Card, card_of, is_red, rank, suit
from cardhall_shared.solitaire.board import Board, Pile
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, PileToPile, TakeBack, WasteHome, WasteToPile

# The cards that may lie on each card of a pile. None stands for an empty pile.
FITS_ON: dict[Card | None, frozenset[Card]] = {
    under: frozenset(card for card in DECK if rank(card) == rank(under) - 1 and is_red(card) != is_red(under))
    for under in DECK
}
FITS_ON[None] = frozenset(card for card in DECK if rank(card) == KING)

_EMPTY_WASTE = "There is no card on the waste."
_EMPTY_PILE = "That pile is empty."


def legal_moves(board: Board) -> list[Move]:
    return [move for move in _candidates(board) if objection(board, move) is None]


def objection(board: Board, move: Move) -> str | None:
    """Why this move is not allowed now, or None if it is."""
    if board.won:
        return "The game is won."
    match move:
        case Draw():
            return None if board.stock or board.waste else "There are no cards left to turn."
        case WasteHome():
            return _objection_to_home(board, board.waste[-1]) if board.waste else _EMPTY_WASTE
        case WasteToPile(target):
            return _objection_to_laying(board.waste[-1], board.piles[target]) if board.waste else _EMPTY_WASTE
        case PileHome(source):
            face_up = board.piles[source].face_up
            return _objection_to_home(board, face_up[-1]) if face_up else _EMPTY_PILE
        case PileToPile(source, target, count):
            if source == target:
                return "Those cards are already there."
            pile = board.piles[source]
            return _objection_to_lifting(board, pile, count) or _objection_to_laying(
                pile.face_up[-count], board.piles[target]
            )
        case TakeBack(suit_, target):
            if not board.rules.take_back:
                return "A card never leaves a foundation."
            if not board.foundation(suit_):
                return "That foundation is empty."
            return _objection_to_laying(card_of(board.foundation(suit_), suit_), board.piles[target])


def _objection_to_home(board: Board, card: Card) -> str | None:
    if rank(card) != board.foundation(suit(card)) + 1:
        return "A foundation goes up from the ace, in one suit."
    return None


def _objection_to_lifting(board: Board, pile: Pile, count: int) -> str | None:
    if not pile.face_up:
        return _EMPTY_PILE
    if count > len(pile.face_up):
        return "That pile has too few face-up cards."
    if not board.rules.partial_runs and count not in (1, len(pile.face_up)):
        return "House rule: move the top card, or all the face-up cards."
    return None


def _objection_to_laying(card: Card, pile: Pile) -> str | None:
    if card in _wanted_by(pile):
        return None
    return "Piles go down by one, in alternating colours." if pile.face_up else "Only a king fills a space."


def _wanted_by(pile: Pile) -> frozenset[Card]:
    return FITS_ON[pile.face_up[-1] if pile.face_up else None]


def _candidates(board: Board) -> Iterator[Move]:
    """A short list that holds every legal move, found by asking where each pile's wanted cards lie."""
    yield Draw()
    yield WasteHome()
    showing: dict[Card, tuple[int, int]] = {}
    for source, pile in enumerate(board.piles):
        yield PileHome(source)
        for depth, card in enumerate(reversed(pile.face_up), start=1):
            showing[card] = source, depth
    for target, pile in enumerate(board.piles):
        for card in sorted(_wanted_by(pile)):
            if card in showing:
                source, count = showing[card]
                yield PileToPile(source, target, count)
            elif board.waste[-1:] == (card,):
                yield WasteToPile(target)
            elif board.foundations[SUITS.index(suit(card))] == rank(card):
                yield TakeBack(suit(card), target)
