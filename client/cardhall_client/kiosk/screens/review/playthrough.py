"""One way of playing a deal, with the board after each move."""

from collections.abc import Sequence
from itertools import accumulate

from cardhall_shared.records.record import SolitaireRecord
from cardhall_shared.solitaire.board import Board, Deal, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.moves import Move, parse_move


class Playthrough:
    def __init__(self, start: Board, moves: Sequence[Move]) -> None:
        self.moves = tuple(moves)
        self.boards = tuple(accumulate(moves, apply, initial=start))

    @classmethod
    def of(cls, record: SolitaireRecord) -> "Playthrough":
        start = opening_board(Deal(record.tableau, record.stock), record.rules)
        return cls(start, [move for move in map(parse_move, record.moves) if move is not None])

    @property
    def won(self) -> bool:
        return self.boards[-1].won

    def shared_with(self, other: "Playthrough") -> int:
        """How many moves the two make before they part."""
        pairs = list(zip(self.moves, other.moves, strict=False))
        return next((step for step, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs))
