"""How bots play. They are given views, so they can see no more than a person in their seat."""

from random import Random

from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.strategy import basic_strategy
from cardhall_shared.chips import TENTHS_PER_CHIP, chips
from cardhall_shared.protocol.views import BoardView, GameView, TableView
from cardhall_shared.solitaire import moves

# Bots that never slipped would all play one deal in just the same way.
_OVERLOOK_CHANCE = 0.12
_FRUITLESS_PASSES = 2
_EARLY_BET_MULTIPLES = 3
_CLOSING_ROUNDS = 3


def blackjack_move(table: TableView, legal: tuple[Move, ...]) -> Move:
    if table.turn is None or table.dealer is None:
        return "decline"
    spot = next(spot for spot in table.spots if spot.place == table.turn.place)
    return basic_strategy(spot.hands[table.turn.hand].cards, table.dealer.cards[0], legal, table.rules)


def tournament_bet(table: TableView, place: int, most: int) -> int:
    """Small until the last rounds. Then it guards a place that goes on, or bets what would take one.

    On the last hand it bets to be ahead even if its rivals win too, and expects the most of those yet to bet.
    """
    assert table.tournament is not None
    stacks = {seat.place: seat.chips + seat.bet for seat in table.seats}
    own, rivals = stacks.pop(place), sorted(stacks.values(), reverse=True)
    wanted = table.min_bet * (1 + (place + table.round) % _EARLY_BET_MULTIPLES)
    if table.tournament.round >= table.tournament.rounds:
        bets = {seat.place: seat.bet or min(seat.chips, table.max_bet) for seat in table.seats}
        rivals = sorted((stack + bets[rival] for rival, stack in stacks.items()), reverse=True)
    if table.tournament.rounds - table.tournament.round < _CLOSING_ROUNDS:
        to_beat = rivals[table.tournament.going_on - 1 :][:1] or [0]
        wanted = to_beat[0] - own + 2 * table.min_bet
    return max(table.min_bet, min(most, chips(wanted // TENTHS_PER_CHIP)))


def solitaire_move(game: GameView, draws_in_a_row: int, whim: Random) -> str | None:
    """None means that the bot is stuck. Every move but a draw is progress, so a game always ends."""
    worths = {text: _worth(moves.parse_move(text), game.board) for text in game.moves}
    useful = [text for text, worth in worths.items() if worth]
    draws_a_pass = (game.board.stock + game.board.waste_size) // game.rules.draw + 2
    may_draw = "draw" in worths and draws_in_a_row < _FRUITLESS_PASSES * draws_a_pass
    if useful and not (may_draw and whim.random() < _OVERLOOK_CHANCE):
        return max(useful, key=lambda text: worths[text] + 2 * whim.random())
    return "draw" if may_draw else None


def _worth(move: moves.Move | None, board: BoardView) -> int:
    match move:
        case moves.PileToPile(source, target, count) if count == len(board.piles[source].face_up):
            if board.piles[source].face_down:
                return 4
            return 1 if board.piles[target].face_up else 0
        case moves.PileHome() | moves.WasteHome():
            return 3
        case moves.WasteToPile():
            return 2
    return 0
