"""Small solitaire positions, and a plain search through the real engine to judge the solver by."""

from itertools import product
from random import Random

from cardhall_shared.cards import KING, SUITS, card_of
from cardhall_shared.solitaire.board import Board, Pile
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import FITS_ON, legal_moves
from cardhall_shared.solitaire.rules import Rules
from cardhall_shared.solver.solve import solve

EVERY_RULES = [Rules(*each) for each in product((1, 3), (False, True), (False, True))]


def board(*piles, stock="", waste="", home=(0, 0, 0, 0), **rules):
    """A pile is written `face down / face up`. There are only as many piles as are given."""
    parts = [pile.rpartition("/") for pile in piles]
    piles = tuple(Pile(tuple(down.split()), tuple(up.split())) for down, _, up in parts)
    return Board(Rules(**rules), piles, tuple(stock.split()), tuple(waste.split()), home)


def endgame(seed, rules, cards_left):
    """Few piles make a small position as cramped as a whole deal."""
    whim = Random(seed)
    home = [KING] * len(SUITS)
    for _ in range(cards_left):
        home[whim.choice([each for each, height in enumerate(home) if height])] -= 1
    cards = [card_of(r + 1, s) for s, height in zip(SUITS, home, strict=True) for r in range(height, KING)]
    whim.shuffle(cards)
    runs = [[cards.pop()] for _ in range(whim.randint(2, 4))]
    for run in runs:
        while (fitting := [card for card in cards if card in FITS_ON[run[-1]]]) and whim.random() < 0.5:
            run.append(fitting[0])
            cards.remove(fitting[0])
    talon_size = whim.randint(0, len(cards) * 2 // 3)
    talon, face_down = cards[:talon_size], [[] for _ in runs]
    for card in cards[talon_size:]:
        whim.choice(face_down).append(card)
    piles = tuple(Pile(tuple(down), tuple(up)) for down, up in zip(face_down, runs, strict=True))
    turned = whim.randint(0, talon_size)
    return Board(rules, piles, tuple(talon[turned:]), tuple(talon[:turned]), tuple(home), redealt=True)


def can_reach(start, goal, most_positions):
    """Tries every legal move. None if there are too many positions to tell."""
    waiting, met = [start], set()
    while waiting and len(met) < most_positions:
        now = waiting.pop()
        if goal(now):
            return True
        # Moves home are tried first, only so that wins come sooner.
        for after in sorted((apply(now, move) for move in legal_moves(now)), key=lambda each: each.home):
            if (key := (frozenset(after.piles), after.stock, after.waste)) not in met:
                met.add(key)
                waiting.append(after)
    return None if waiting else False


def played(start, moves):
    for move in moves:
        start = apply(start, move)
    return start


def cross_check(start, most_positions):
    """A win is played through the engine, and a loss is put to the plain search."""
    solution = solve(start)
    if solution.winnable:
        return "won" if played(start, solution.moves).won else "wrong"
    truth = can_reach(start, lambda now: now.won, most_positions)
    return "wrong" if truth or solution.winnable is None else "unconfirmed" if truth is None else "lost"
