"""Help for a player, worked out only from the cards that they have seen.

A hint is a short way to turn up a face-down card or, failing that, the way to get the most cards home. The
search stops where a card would turn up, so a hint gives nothing away.
"""

from collections import deque
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.cards import rank
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, TakeBack, WasteHome
from cardhall_shared.solver.game import Game, Trail
from cardhall_shared.solver.line import line_of
from cardhall_shared.solver.masks import cards_home, mask_of
from cardhall_shared.solver.memory import Memory

# Few enough to be searched between two messages.
HINT_POSITIONS = 500

_Line = tuple[Move, ...]


class Hint(Struct, frozen=True):
    moves: tuple[Move, ...] = ()  # empty if there is nothing to suggest
    no_moves_left: bool = False  # proven: no play shows a new card or gets more cards home


def hint(board: Board, max_positions: int = HINT_POSITIONS) -> Hint:
    """A short way to turn up a card or, failing that, the way to get the most cards home."""
    advice = _shortest_way(board, max_positions)
    if advice.moves[:1] == (Draw(),):
        for move in legal_moves(board):
            if isinstance(move, PileHome | WasteHome) and (
                line := _line_after(move, board, advice.moves, max_positions)
            ):
                return Hint(line)
    return advice


def is_stuck(board: Board, max_positions: int) -> bool:
    """A hint's `no_moves_left`, for less work."""
    return _shortest_way(board, max_positions).no_moves_left


def _line_after(home: PileHome | WasteHome, board: Board, instead_of: _Line, max_positions: int) -> _Line:
    """Nobody wants to turn the stock past a card that can go home. Empty if that card is still needed."""
    after = apply(board, home)
    if after.uncovered > board.uncovered:
        return (home,)
    line = _shortest_way(after, max_positions).moves
    _rank, suit = board.waste[-1] if isinstance(home, WasteHome) else board.piles[home.source].face_up[-1]
    if any(isinstance(move, TakeBack) and move.suit == suit for move in line):
        return ()
    return (home, *line) if _gain(after, line) >= _gain(board, instead_of) else ()


def _gain(board: Board, line: _Line) -> tuple[int, int]:
    end = reduce(apply, line, board)
    return end.uncovered, 0 if end.uncovered > board.uncovered else end.home


def _shortest_way(board: Board, max_positions: int) -> Hint:
    if board.won:
        return Hint()
    if board.stock and not board.redealt:
        # Nobody knows yet what drawing will bring, so only the card that shows is counted on.
        trail, _ = _best_trail(replace(board, stock=(), waste=board.waste[-1:]), max_positions)
        return Hint(line_of(board, trail) or (Draw(),))
    trail, tried_all = _best_trail(board, max_positions)
    return Hint(line_of(board, trail), no_moves_left=tried_all and not trail)


def finishing_moves(board: Board) -> tuple[Move, ...] | None:
    """The rest of the game, once no card is face down and the stock and waste are empty."""
    if board.stock or board.waste or any(pile.face_down for pile in board.piles):
        return None
    # Runs descend, so the lowest card left is always on top.
    cards = [(rank(card), source) for source, pile in enumerate(board.piles) for card in pile.face_up]
    return tuple(PileHome(source) for _, source in sorted(cards))


def _best_trail(board: Board, max_positions: int) -> tuple[Trail, bool]:
    """Breadth first, and never past a card turning up. Also says whether every position was tried."""
    game, memory = Game(board), Memory()
    face_down = mask_of(card for pile in board.piles for card in pile.face_down)
    waiting = deque([game.start])
    best, most_home = None, board.home
    for _ in range(max_positions):
        for position in filter(memory.is_new, game.successors(waiting.popleft())):
            face_up, _, _, due, _, _, trail, _, _, _ = position
            if face_up & face_down or not due:
                return trail, False
            if cards_home(due) > most_home:
                best, most_home = trail, cards_home(due)
            waiting.append(position)
        if not waiting:
            break
    return best, not waiting
