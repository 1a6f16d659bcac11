"""Draws the replay of a closed deal."""

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.solitaire.stacks import followed, stacks_of
from cardhall_client.kiosk.ui.tournament.watched_boards import CAPTION_HEIGHT, framed_board, plain_caption
from cardhall_client.text.broadcast.featured import Rerun
from cardhall_client.text.words import _
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.protocol.views import Replay


class ReplayPlayer(Rerun):
    def __init__(self, replay: Replay, from_left_s: float) -> None:
        super().__init__(replay, from_left_s)
        self._stacks = [stacks_of(board_view(self.boards[0]))]

    def scene(self, rect: Rect, left_s: float) -> Scene:
        step = self.step(left_s)
        # Following the pieces is the slow part, so it is spread over the frames.
        for board in self.boards[len(self._stacks) : step + 1]:
            self._stacks.append(followed(self._stacks[-1], board_view(board)))
        yield from framed_board(rect, self._stacks[step], "replay")
        caption = rect.cut_top(CAPTION_HEIGHT)[0]
        yield from plain_caption(caption, _("Replay · {name}"), self.player, self.boards[step].home)
