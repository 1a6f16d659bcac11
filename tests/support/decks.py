"""Cards as tests write them, and seeds that deal them."""

import hashlib
from functools import cache
from itertools import count
from random import Random

from cardhall_server.model.state import Game, PooledDeal
from cardhall_server.rooms.solitaire.games import game_view, make_move
from cardhall_shared.blackjack import engine as blackjack
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.bots import solitaire_move
from cardhall_shared.chips import chips
from cardhall_shared.solitaire.board import deal_from_seed, opening_board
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
def winnable(preset="house", to_the_last_card=False):
    """A seed, and the moves after which the dealer finishes its deal: the first that a bot happens to win."""
    for number in count():
        deal = PooledDeal(preset, seed(number), "medium")
        game, whim, draws, line = (
            Game(0, deal, opening_board(deal_from_seed(deal.seed), PRESETS[preset])),
            Random(0),
            0,
            [],
        )
        while move := solitaire_move(game_view(game), draws, whim):
            make_move(game, move)
            line.append(move)
            draws = draws + 1 if move == "draw" else 0
        if game.board.won:
            return deal.seed, tuple(game.moves if to_the_last_card else line)
    return None
