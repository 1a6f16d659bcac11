"""What can be seen of a solitaire board."""

from collections.abc import Callable

from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import BoardView, PileView
from cardhall_shared.solitaire.board import Board

WASTE_SHOWN = 3


def board_view(board: Board, may_see: Callable[[Card], bool] | None = None) -> BoardView:
    """As its player sees it, less any faces that `may_see` withholds."""

    def faces(cards: tuple[Card, ...]) -> tuple[Card | None, ...]:
        return cards if may_see is None else tuple([card if may_see(card) else None for card in cards])

    return BoardView(
        piles=tuple([PileView(len(pile.face_down), faces(pile.face_up)) for pile in board.piles]),
        stock=len(board.stock),
        waste=faces(board.waste[-WASTE_SHOWN:]),
        waste_size=len(board.waste),
        foundations=board.foundations,
    )
