"""The best game of a closed deal, played again through the engine in the time that there is."""

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.solitaire.stacks import followed, stacks_of
from cardhall_client.kiosk.ui.tournament.watched_boards import CAPTION_HEIGHT, framed_board, plain_caption
from cardhall_client.text.words import _
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.protocol.views import Replay
from cardhall_shared.solitaire.board import Deal, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.moves import parse_move

_SLOWEST_MOVE_S = 0.6
_OPENING_S = 0.8
_ENDING_S = 1.5


class ReplayPlayer:
    """It keeps time by the tournament's clock, which counts down, so a pause stops it too."""

    def __init__(self, replay: Replay, from_left_s: float) -> None:
        self._player, self._from_left_s = replay.player, from_left_s
        self._boards = [opening_board(Deal(replay.tableau, replay.stock), replay.rules)]
        for move in filter(None, map(parse_move, replay.moves)):
            self._boards.append(apply(self._boards[-1], move))
        self._stacks = [stacks_of(board_view(self._boards[0]))]
        self._moves = len(self._boards) - 1
        self._playing_s = min(max(from_left_s - _OPENING_S - _ENDING_S, 0.1), self._moves * _SLOWEST_MOVE_S)

    def is_on(self, left_s: float) -> bool:
        return 0 <= self._from_left_s - left_s <= _OPENING_S + self._playing_s + 2 * _ENDING_S

    def scene(self, rect: Rect, left_s: float) -> Scene:
        share = (self._from_left_s - left_s - _OPENING_S) / (self._playing_s or 1)
        step = min(max(int(share * self._moves), 0), self._moves)
        # Following the pieces is the slow part, so it is spread over the frames.
        for board in self._boards[len(self._stacks) : step + 1]:
            self._stacks.append(followed(self._stacks[-1], board_view(board)))
        yield from framed_board(rect, self._stacks[step], "replay")
        caption = rect.cut_top(CAPTION_HEIGHT)[0]
        yield from plain_caption(caption, _("Replay · {name}"), self._player, self._boards[step].home)
