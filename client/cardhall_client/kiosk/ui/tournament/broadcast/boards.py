"""Other people's boards, as spectators see them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Layer, Panel, PlayingCard, Scene
from cardhall_client.kiosk.ui.solitaire import drawing
from cardhall_client.kiosk.ui.solitaire.plan import ROOM_TO_WATCH, board_plan_in, card_width_in
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, followed, stacks_of
from cardhall_client.kiosk.ui.tournament.names import fitted_name, types_within
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text.broadcast.featured import Featured
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView

_CAPTION_HEIGHT = 52
_PADDING = 10


@dataclass(frozen=True, eq=False)
class _Tracked:
    deck: Hashable
    featured: Featured
    stacks: Stacks

    @cached_property
    def withholds_faces(self) -> bool:
        board = self.featured.board
        return None in board.waste or any(None in pile.face_up for pile in board.piles)


class Boards:
    """Follows each board from one picture to the next, so that its cards fly."""

    def __init__(self) -> None:
        self._tracked: list[_Tracked] = []

    def __len__(self) -> int:
        return len(self._tracked)

    def show(self, deal: Hashable, boards: Sequence[Featured]) -> None:
        before, self._tracked = {tracked.deck: tracked for tracked in self._tracked}, []
        for featured in boards:
            deck = (deal, featured.is_replay, featured.player.id)
            if (tracked := before.get(deck)) is None:
                tracked = _Tracked(deck, featured, stacks_of(featured.board))
            elif tracked.featured != featured:
                tracked = _Tracked(deck, featured, followed(tracked.stacks, featured.board))
            self._tracked.append(tracked)

    def scene(self, rect: Rect) -> Scene:
        for tracked, cell in zip(self._tracked, _cells(rect, len(self._tracked)), strict=True):
            featured = tracked.featured
            yield from _frame(cell, featured.player, featured.is_replay, featured.count)
            yield from _cards(cell, tracked)
        yield Layer()

    def legend(self, rect: Rect) -> Scene:
        return _legend(rect) if any(tracked.withholds_faces for tracked in self._tracked) else ()


@remembered
def _frame(cell: Rect, player: PlayerView, is_replay: bool, count: str) -> Scene:
    colour = emblem_colour(player.emblem)
    yield Panel(cell, theme.faded(theme.BLACK, 70), colour, edge_width=3)
    caption = cell.cut_top(_CAPTION_HEIGHT)[0].inset(16, 0).moved(0, 3)
    figure, words = caption.cut_right(text_width(count, theme.BODY_BOLD) + 1, 8)
    picture, words = emblem_before(player.emblem, words, 40)
    yield picture
    template = _("Replay · {name}") if is_replay else "{name}"
    text, type_ = fitted_name(template, player, words.width, *types_within(theme.FAR.size))
    yield Label(text, words, type_, colour, "left")
    yield Label(count, figure, theme.BODY_BOLD)


@remembered
def _cards(cell: Rect, tracked: _Tracked) -> Scene:
    plan = board_plan_in(_felt(cell), stock_aside=False, pile_room=ROOM_TO_WATCH)
    yield from drawing.slots(plan, tracked.stacks)
    yield from drawing.cards(plan, tracked.stacks, tracked.deck)


@remembered
def _legend(rect: Rect) -> Scene:
    text = _("A grey card is hidden until every racer has seen it.")
    rect = rect.centred(min(rect.width, text_width(text, theme.SMALL_BOLD) + 32), rect.height)
    sample, words = rect.cut_left(20, 8)
    yield PlayingCard("blank", sample.centred(20, 20 * ASPECT), shadow=False)
    yield fitted(text, words, (theme.SMALL_BOLD, theme.TINY), theme.TEXT_SOFT, "left")


@lru_cache(maxsize=4)
def _cells(rect: Rect, count: int) -> list[Rect]:
    """Side by side or one above the other, whichever gives the larger cards."""
    if not count:
        return []
    return max(rect.columns(count, theme.GAP), rect.rows(count, 8), key=_card_width)


def _card_width(cells: list[Rect]) -> int:
    return card_width_in(_felt(cells[0]), stock_aside=False, pile_room=ROOM_TO_WATCH)


def _felt(cell: Rect) -> Rect:
    return cell.inset(_PADDING).cut_top(_CAPTION_HEIGHT - 4)[1]
