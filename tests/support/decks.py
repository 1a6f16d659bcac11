"""Cards as tests write them, and seeds that deal them."""

import hashlib
from functools import cache
from itertools import count
from random import Random

from cardhall_server.rooms.games import game_view
from cardhall_server.state import Game
from cardhall_shared.blackjack import engine as blackjack
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.bots import solitaire_move
from cardhall_shared.chips import chips
from cardhall_shared.solitaire import engine as solitaire
from cardhall_shared.solitaire.board import deal_from_seed, opening_board
from cardhall_shared.solitaire.moves import parse_move
from cardhall_shared.solitaire.rules import PRESETS


def seed(name):
    return hashlib.sha256(str(name).encode()).digest()


def play_round(cards, moves="", bets=(10,), **rules):
    cards = cards.split()
    round_, _ = blackjack.deal(Rules(**rules), dict(enumerate(map(chips, bets))), cards)
    for move in moves.split():
        round_, _ = blackjack.apply(round_, move, cards)
    return round_


@cache
def winnable(preset="house"):
    """A seed, and the moves that win its deal: the first that a bot happens to win."""
    for number in count():
        game = Game(0, preset, seed(number), opening_board(deal_from_seed(seed(number)), PRESETS[preset]))
        whim, draws = Random(0), 0
        while move := solitaire_move(game_view(game), draws, whim):
            game.board = solitaire.apply(game.board, parse_move(move))
            game.moves.append(move)
            draws = draws + 1 if move == "draw" else 0
        if game.board.won:
            return game.seed, tuple(game.moves)
    return None
