"""Other people's boards, as spectators see them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.theme import Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.solitaire import drawing
from cardhall_client.kiosk.ui.solitaire.plan import ROOM_TO_WATCH, board_plan_in, card_width_in
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, followed, stacks_of
from cardhall_client.kiosk.ui.tournament.standings import Row, live_row
from cardhall_client.kiosk.ui.typesetting import largest_fitting, shortened, text_width
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView, TournamentView, WatchedBoard

CAPTION_HEIGHT = 72

_PADDING = 14


@dataclass(frozen=True, eq=False)
class _Tracked:
    deck: tuple[int, int, int]  # tournament, deal and player
    watched: WatchedBoard
    stacks: Stacks

    @cached_property
    def withholds_faces(self) -> bool:
        board = self.watched.board
        return None in board.waste or any(None in pile.face_up for pile in board.piles)


class WatchedBoards:
    """Follows each board from one view to the next, so that its cards fly."""

    def __init__(self) -> None:
        self._tracked: list[_Tracked] = []

    @property
    def withholds_faces(self) -> bool:
        return any(tracked.withholds_faces for tracked in self._tracked)

    def show(self, view: TournamentView, boards: Sequence[WatchedBoard]) -> None:
        before, self._tracked = {tracked.deck: tracked for tracked in self._tracked}, []
        for watched in boards:
            deck = (view.id, view.deal, watched.player.id)
            if (tracked := before.get(deck)) is None:
                tracked = _Tracked(deck, watched, stacks_of(watched.board))
            elif tracked.watched != watched:
                tracked = _Tracked(deck, watched, followed(tracked.stacks, watched.board))
            self._tracked.append(tracked)

    def scene(self, rect: Rect, view: TournamentView, viewer: int | None) -> Scene:
        standings = {standing.player.id: standing for standing in view.standings}
        for tracked, cell in zip(self._tracked, _cells(rect, len(self._tracked)), strict=True):
            player, caption = tracked.watched.player, cell.cut_top(CAPTION_HEIGHT)[0]
            yield from _board(cell, tracked)
            if standing := standings.get(player.id):
                yield from live_row(
                    Row(standing, caption, player.id == viewer, tracked.deck), format_of(view)
                )
            else:
                yield from plain_caption(caption, "{name}", player, sum(tracked.watched.board.foundations))


@remembered
def _board(cell: Rect, tracked: _Tracked) -> Scene:
    return framed_board(cell, tracked.stacks, tracked.deck)


def framed_board(cell: Rect, stacks: Stacks, deck: Hashable) -> Scene:
    """It leaves room at the top for a caption."""
    yield Panel(cell, theme.faded(theme.BLACK, 50))
    plan = board_plan_in(_felt(cell), stock_aside=False, pile_room=ROOM_TO_WATCH)
    yield from drawing.slots(plan, stacks)
    yield from drawing.cards(plan, stacks, deck)


def plain_caption(rect: Rect, template: str, player: PlayerView, home: int) -> Scene:
    yield Panel(rect, theme.PANEL_SOLID, theme.BUTTON)
    figure, words = rect.inset(20, 4).cut_right(150, 8)
    text, type_ = fitted_name(template, player, words.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield Label(text, words, type_, align="left")
    yield Label(_("{count} home").format(count=home), figure, theme.BODY_BOLD, theme.ACCENT, "right")


def _cells(rect: Rect, count: int) -> list[Rect]:
    """Side by side or one above the other, whichever gives the larger cards."""
    if not count:
        return []
    return max(rect.columns(count, theme.GAP), rect.rows(count, theme.GAP), key=_card_width)


def _card_width(cells: list[Rect]) -> int:
    return card_width_in(_felt(cells[0]), stock_aside=False, pile_room=ROOM_TO_WATCH)


def _felt(cell: Rect) -> Rect:
    return cell.cut_top(CAPTION_HEIGHT)[1].inset(_PADDING)


def fitted_name(template: str, player: PlayerView, width: float, *types: Type) -> tuple[str, Type]:
    """The template with its `name`, and a type that fits. The name gives way, never a bot's label."""
    text = template.format(name=player_name(player))
    type_ = largest_fitting(text, width, *types)
    room = width - text_width(text, type_) + text_width(player.name, type_)
    player = replace(player, name=shortened(player.name, type_, room))
    return template.format(name=player_name(player)), type_
