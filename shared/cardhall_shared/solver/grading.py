"""How hard a deal is for someone who cannot see the face-down cards."""

from msgspec.structs import replace

from cardhall_shared.solitaire.board import Board, deal_from_seed, opening_board
from cardhall_shared.solitaire.rules import PRESETS, Grade, Preset
from cardhall_shared.solver.game import Game
from cardhall_shared.solver.playout import play_blind
from cardhall_shared.solver.solve import solve

PLAYOUTS = 64
PROOF_POSITIONS = 10_000

# The fewest wins, out of PLAYOUTS, that earn a grade, for each size of draw.
_EASY_WINS = {3: 10, 1: 38}
_MEDIUM_WINS = {3: 2, 1: 14}


def winnable_grade(seed: bytes, preset: Preset) -> Grade | None:
    """The grade of this seed's deal, or None unless a win is found within PROOF_POSITIONS."""
    board = opening_board(deal_from_seed(seed), PRESETS[preset])
    return grade(board, seed) if solve(board, max_positions=PROOF_POSITIONS).winnable else None


def grade(board: Board, seed: bytes) -> Grade:
    wins, draw = blind_wins(board, seed), board.rules.draw
    return "easy" if wins >= _EASY_WINS[draw] else "medium" if wins >= _MEDIUM_WINS[draw] else "hard"


def blind_wins(board: Board, seed: bytes) -> int:
    """How many of PLAYOUTS randomised games are won. The seed settles their every choice."""
    # Taking cards back at random only undoes good work.
    game = Game(replace(board, rules=replace(board.rules, take_back=False)))
    return sum(play_blind(game, seed + bytes([number])).won for number in range(PLAYOUTS))
