"""How hard a deal is for someone who cannot see the face-down cards."""

import hashlib
from typing import Literal

from msgspec.structs import replace

from cardhall_shared.solitaire.board import Board, deal_from_seed, opening_board
from cardhall_shared.solitaire.rules import PRESETS, Preset
from cardhall_shared.solver.game import Game
from cardhall_shared.solver.playout import wins_blind
from cardhall_shared.solver.solve import solve

Grade = Literal["easy", "medium", "hard"]

PLAYOUTS = 40
PROOF_POSITIONS = 10_000

# The fewest wins, out of PLAYOUTS, that earn a grade.
_EASY_WINS = 8
_MEDIUM_WINS = 2


def winnable_grade(seed: bytes, preset: Preset) -> Grade | None:
    """The grade of this seed's deal, or None unless a win is found within PROOF_POSITIONS."""
    board = opening_board(deal_from_seed(seed), PRESETS[preset])
    return grade(board, seed) if solve(board, max_positions=PROOF_POSITIONS).winnable else None


def grade(board: Board, seed: bytes) -> Grade:
    wins = blind_wins(board, seed)
    return "easy" if wins >= _EASY_WINS else "medium" if wins >= _MEDIUM_WINS else "hard"


def blind_wins(board: Board, seed: bytes) -> int:
    """How many of PLAYOUTS randomised games are won. The seed settles their every choice."""
    # Taking cards back at random only undoes good work.
    game = Game(replace(board, rules=replace(board.rules, take_back=False)))
    return sum(
        wins_blind(game, hashlib.sha256(b"cardhall-playout" + seed + bytes([number])).digest())
        for number in range(PLAYOUTS)
    )
