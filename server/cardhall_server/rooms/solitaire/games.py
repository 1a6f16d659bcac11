"""One player's solitaire game, as solo boards and tournaments both keep, show and record it."""

from cardhall_server.model.changes import FinishedGame
from cardhall_server.model.state import Game, PooledDeal
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.protocol.views import GameView, PlayerView, Replay
from cardhall_shared.records.record import Proof, SolitaireEnding, SolitaireRecord, TournamentDeal
from cardhall_shared.records.verdict import solitaire_verdict
from cardhall_shared.shuffle import commitment
from cardhall_shared.solitaire import engine
from cardhall_shared.solitaire.board import Board, deal_from_seed, opening_board
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import parse_move
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.hints import finishing_moves


def new_game(game_id: int, deal: PooledDeal) -> Game:
    return Game(game_id, deal, opening_board(deal_from_seed(deal.seed), PRESETS[deal.preset]))


def check_is_current(game: Game, game_id: int, step: int | None = None) -> None:
    if game_id != game.id or step not in (None, game.step):
        raise Refused("Too late: the board has changed.")


def make_move(game: Game, text: str) -> None:
    """And then, if the rest is a formality, the moves that finish the game."""
    if len(game.moves) >= limits.MOVES_PER_BOARD:
        raise Refused("This game has had as many moves as it can hold.")
    game.board = _after(game.board, text)
    game.moves.append(text)
    for move in finishing_moves(game.board) or ():
        game.board = engine.apply(game.board, move)
        game.moves.append(str(move))
    game.step += 1


def take_move_back(game: Game) -> None:
    game.moves.pop()
    game.step += 1
    game.board = opening_board(deal_from_seed(game.deal.seed), game.board.rules)
    for text in game.moves:
        game.board = _after(game.board, text)


def game_view(game: Game, *, in_play: bool = True, can_undo: bool = False) -> GameView:
    return GameView(
        id=game.id,
        step=game.step,
        preset=game.deal.preset,
        rules=game.board.rules,
        board=board_view(game.board),
        moves=tuple([str(move) for move in legal_moves(game.board)]) if in_play else (),
        can_undo=can_undo,
        won=game.board.won,
        commitment=commitment(game.deal.seed),
        grade=game.deal.grade,
    )


def replay_view(game: Game, player: PlayerView) -> Replay:
    deal = deal_from_seed(game.deal.seed)
    return Replay(player, game.board.rules, deal.tableau, deal.stock, tuple(game.moves))


def finished_game(
    room: int,
    player: int,
    game: Game,
    ended: SolitaireEnding,
    tournament: TournamentDeal | None = None,
    times_ms: tuple[int, ...] | None = None,
    last_home_ms: int | None = None,
) -> FinishedGame:
    deal, proof = deal_from_seed(game.deal.seed), Proof(commitment(game.deal.seed))
    record = SolitaireRecord(
        rules=game.board.rules,
        tableau=deal.tableau,
        stock=deal.stock,
        moves=tuple(game.moves),
        result=solitaire_verdict(game.board),
        proof=proof,
        ended=ended,
        tournament=tournament,
        times_ms=times_ms,
    )
    return FinishedGame(room, proof.commitment, record, [(player, 0)], game.board.home, last_home_ms)


def _after(board: Board, text: str) -> Board:
    if (move := parse_move(text)) is None:
        raise Refused("That is not a move.")
    return engine.apply(board, move)
