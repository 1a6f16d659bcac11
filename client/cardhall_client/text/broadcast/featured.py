"""The boards that are shown beside a race: two that are in play, or the replay of one that is over."""

import math

from msgspec import Struct

from cardhall_client.text.players import player_name
from cardhall_client.text.words import _
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.protocol.views import BoardView, PlayerView, Replay, TournamentView, WatchedBoard
from cardhall_shared.solitaire.board import Deal, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.moves import parse_move

# Sooner cuts than this would leave nobody time to read a board.
SHORTEST_SHOWING_S = 8

_SHOWN = 2
_FINISH_SHOWN_S = 3
_SLOWEST_MOVE_S = 0.6
_OPENING_S = 0.8
_ENDING_S = 1.5


class Featured(Struct, frozen=True):
    player: PlayerView
    board: BoardView
    title: str
    count: str  # of the cards that are home on this very board
    is_replay: bool = False


def featured_of(watched: WatchedBoard) -> Featured:
    return Featured(watched.player, watched.board, player_name(watched.player), _home_text(watched.board))


class Camera:
    """A board keeps its side for as long as it is shown, so two who trade the lead do not trade places."""

    def __init__(self) -> None:
        self._players: list[int] = []
        self._stopped: set[int] = set()
        self._cut_at_s = -math.inf

    def show(self, view: TournamentView, now_s: float) -> None:
        sent = [each.player.id for each in view.boards]
        stopped = {each.player.id for each in view.standings if each.state != "playing"}
        if (stopped - self._stopped).intersection(self._players):
            # Their last cards are still flying home.
            self._cut_at_s = max(self._cut_at_s, now_s + _FINISH_SHOWN_S - SHORTEST_SHOWING_S)
        self._stopped = stopped
        worthy = sorted(sent, key=stopped.__contains__)
        staying = sent if now_s - self._cut_at_s < SHORTEST_SHOWING_S else worthy[:_SHOWN]
        coming = (player for player in worthy if player not in self._players)
        sides = [*self._players, *[0] * _SHOWN][:_SHOWN]
        chosen = [player if player in staying else next(coming, 0) for player in sides]
        if (players := list(filter(None, chosen))) != self._players:
            self._players, self._cut_at_s = players, now_s

    def featured(self, view: TournamentView) -> tuple[Featured, ...]:
        sent = {each.player.id: each for each in view.boards}
        return tuple(featured_of(sent[player]) for player in self._players)


class Rerun:
    """A replay, played through the engine in the time that there is.

    It keeps time by the tournament's clock, which counts down, so a pause stops it too.
    """

    def __init__(self, replay: Replay, from_left_s: float) -> None:
        self.player, self._from_left_s = replay.player, from_left_s
        self.boards = [opening_board(Deal(replay.tableau, replay.stock), replay.rules)]
        for move in filter(None, map(parse_move, replay.moves)):
            self.boards.append(apply(self.boards[-1], move))
        self._moves = len(self.boards) - 1
        self._playing_s = min(max(from_left_s - _OPENING_S - _ENDING_S, 0.1), self._moves * _SLOWEST_MOVE_S)

    def is_on(self, left_s: float) -> bool:
        return 0 <= self._from_left_s - left_s <= _OPENING_S + self._playing_s + 2 * _ENDING_S

    def step(self, left_s: float) -> int:
        """Which of the `boards` is due."""
        share = (self._from_left_s - left_s - _OPENING_S) / (self._playing_s or 1)
        return min(max(int(share * self._moves), 0), self._moves)

    def featured(self, left_s: float) -> Featured:
        board = board_view(self.boards[self.step(left_s)])
        title = _("Replay · {name}").format(name=player_name(self.player))
        return Featured(self.player, board, title, _home_text(board), is_replay=True)


def _home_text(board: BoardView) -> str:
    return _("{home} of {all} home").format(home=sum(board.foundations), all=len(DECK))
