"""The leaders' boards, as spectators see them."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Panel, Scene
from cardhall_client.kiosk.screens.solitaire import drawing
from cardhall_client.kiosk.screens.solitaire.spread import ROOM_TO_WATCH, card_width_in, spread_in
from cardhall_client.kiosk.screens.solitaire.stacks import Stacks, followed, stacks_of
from cardhall_client.kiosk.screens.tournament.standings import Row, live_row
from cardhall_shared.protocol.views import BoardView, TournamentView

_CAPTION_HEIGHT = 72
_PADDING = 14


class _Frame(NamedTuple):
    deck: tuple[int, int, int]  # tournament, deal and player
    board: BoardView
    stacks: Stacks

    @property
    def player(self) -> int:
        return self.deck[-1]


class Gallery:
    """A board keeps its frame for as long as its player leads, so that the eye need not hunt for it."""

    def __init__(self) -> None:
        self._frames: list[_Frame] = []

    def show(self, view: TournamentView) -> None:
        boards = {(view.id, view.deal, watched.player.id): watched.board for watched in view.boards}
        framed = {frame.deck for frame in self._frames}
        arrivals = [
            _Frame(deck, board, stacks_of(board)) for deck, board in boards.items() if deck not in framed
        ]
        frames = []
        for frame in self._frames:
            if board := boards.get(frame.deck):
                same = board == frame.board
                frames.append(frame if same else _Frame(frame.deck, board, followed(frame.stacks, board)))
            elif arrivals:
                frames.append(arrivals.pop(0))
        self._frames = frames + arrivals

    def scene(self, rect: Rect, view: TournamentView, viewer: int | None) -> Scene:
        standings = {standing.player.id: standing for standing in view.standings}
        frames = [frame for frame in self._frames if frame.player in standings]
        for frame, cell in zip(frames, _cells(rect, len(frames)), strict=True):
            yield Panel(cell, theme.faded(theme.BLACK, 50))
            caption = cell.cut_top(_CAPTION_HEIGHT)[0]
            yield from live_row(Row(standings[frame.player], caption, frame.player == viewer, "gallery"))
            spread = spread_in(_felt(cell), stock_aside=False, pile_room=ROOM_TO_WATCH)
            yield from drawing.slots(spread, frame.stacks)
            yield from drawing.cards(spread, frame.stacks, frame.deck)


@lru_cache(maxsize=8)
def _cells(rect: Rect, count: int) -> list[Rect]:
    """Whichever grid gives the largest cards."""
    grids = [_grid(rect, count, across) for across in range(1, count + 1)]
    return max(grids, key=lambda cells: _card_width(cells[0]), default=[])


def _grid(rect: Rect, count: int, across: int) -> list[Rect]:
    cells: list[Rect] = []
    for row in rect.rows(math.ceil(count / across), theme.GAP):
        vacant = max(len(cells) + across - count, 0)
        indent = vacant * (rect.width + theme.GAP) / across / 2
        cells += row.moved(indent, 0).columns(across, theme.GAP)[: across - vacant]
    return cells


def _card_width(cell: Rect) -> int:
    return card_width_in(_felt(cell), stock_aside=False, pile_room=ROOM_TO_WATCH)


def _felt(cell: Rect) -> Rect:
    return cell.cut_top(_CAPTION_HEIGHT)[1].inset(_PADDING)
