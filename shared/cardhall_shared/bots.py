"""How bots play. They are given views, so they can see no more than a person in their seat."""

from random import Random

from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.strategy import basic_strategy
from cardhall_shared.protocol.views import BoardView, GameView, TableView
from cardhall_shared.solitaire import moves

# Bots that never slipped would all play one deal in just the same way.
_OVERLOOK_CHANCE = 0.12
_FRUITLESS_PASSES = 2


def blackjack_move(table: TableView, legal: tuple[Move, ...]) -> Move:
    if table.turn is None or table.dealer is None:
        return "decline"
    spot = next(spot for spot in table.spots if spot.place == table.turn.place)
    return basic_strategy(spot.hands[table.turn.hand].cards, table.dealer.cards[0], legal, table.rules)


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
