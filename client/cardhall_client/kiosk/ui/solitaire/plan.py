"""Where every zone and card of a board lies within a rectangle. Lengths here are in card widths."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.solitaire.stacks import Piece
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, Zone
from cardhall_shared.protocol.boards import WASTE_SHOWN

_GAP = 0.13
_ROW_GAP = 0.16
_STOCK_GAP = 0.2
_FACE_UP_STEP = 0.42
_FACE_DOWN_STEP = 0.13
_TIGHTEST_FACE_DOWN_STEP = 0.035
_WASTE_STEP_ACROSS = 0.52
_STOCK_THICKNESS = 0.04

# The longest pile is a king to an ace on six face-down cards. This much room keeps its ranks readable.
ROOM_TO_PLAY = 6 * _TIGHTEST_FACE_DOWN_STEP + 12 * 0.245 + ASPECT
# A spectator is better served by larger cards, and by a squeeze on the rare long pile.
ROOM_TO_WATCH = 3.3


@dataclass(frozen=True, eq=False)
class BoardPlan:
    slots: dict[Zone, Rect]
    bounds: Rect
    stock_aside: bool

    @property
    def card_width(self) -> float:
        return self.slots[STOCK].width

    def rects(self, zone: Zone, stack: Sequence[Piece]) -> list[Rect]:
        """One for each piece of the stack."""
        slot, width = self.slots[zone], self.card_width
        if zone in PILES:
            return [slot.moved(0, drop) for drop in self._pile_drops(slot, stack)]
        if zone == WASTE:
            covered = max(len(stack) - WASTE_SHOWN, 0)
            dx, dy = (0, _FACE_UP_STEP * width) if self.stock_aside else (_WASTE_STEP_ACROSS * width, 0)
            fanned = (max(depth - covered, 0) for depth in range(len(stack)))
            return [slot.moved(dx * steps, dy * steps) for steps in fanned]
        rise = _STOCK_THICKNESS * width / 3 if zone == STOCK else 0
        return [slot.moved(-rise * (depth // 6), -rise * (depth // 6)) for depth in range(len(stack))]

    def top(self, zone: Zone, stack: Sequence[Piece]) -> Rect:
        return self.rects(zone, stack)[-1] if stack else self.slots[zone]

    def lane(self, zone: Zone) -> Rect:
        """All the felt that the zone's cards may cover."""
        slot = self.slots[zone]
        return slot._replace(height=self.bounds.bottom - slot.y) if zone in PILES else slot

    def _pile_drops(self, slot: Rect, stack: Sequence[Piece]) -> list[float]:
        """A pile that outgrows its lane closes up its face-down cards first, as they say nothing."""
        width, room = slot.width, self.bounds.bottom - slot.bottom
        downs = sum(piece.face == "back" for piece in stack[:-1])
        ups = len(stack) - 1 - downs
        # Where cards are small they spread a little wider, to leave a finger's width of each.
        roomy_step = min(max(_FACE_UP_STEP * width, theme.TARGET), width / 2)
        spare = (room - ups * roomy_step) / max(downs, 1)
        down_step = min(max(spare, _TIGHTEST_FACE_DOWN_STEP * width), _FACE_DOWN_STEP * width)
        up_step = min((room - downs * down_step) / max(ups, 1), roomy_step)
        return [min(n, downs) * down_step + max(n - downs, 0) * up_step for n in range(len(stack))]


def card_width_in(area: Rect, *, stock_aside: bool, pile_room: float) -> int:
    return int(min(area.width / _across(stock_aside), area.height / (ASPECT + _ROW_GAP + pile_room)))


@lru_cache(maxsize=16)  # a plan is compared by identity, so `remembered` parts need the same one back
def board_plan_in(area: Rect, *, stock_aside: bool, pile_room: float, stock_right: bool = False) -> BoardPlan:
    """Foundations run along the top. The stock and waste stand beside the piles, or above them.

    Whichever side the stock is on, piles and suits keep their order, and the waste fans to show its ranks.
    """
    width = card_width_in(area, stock_aside=stock_aside, pile_room=pile_room)
    bounds = area.centred(width * _across(stock_aside), area.height)
    pitch, row = width * (1 + _GAP), width * (ASPECT + _ROW_GAP)
    left = bounds.x if stock_right else bounds.right - width * _across(stock_aside=False)

    def slot(column: int, rows_down: int) -> Rect:
        return Rect(left + column * pitch, bounds.y + rows_down * row, width, width * ASPECT)

    first_foundation = 0 if stock_right else len(PILES) - len(FOUNDATIONS)
    slots = {zone: slot(zone.number, 1) for zone in PILES}
    slots |= {zone: slot(first_foundation + zone.number, 0) for zone in FOUNDATIONS}
    if stock_aside:
        x = bounds.right - width if stock_right else bounds.x
        slots |= {STOCK: slot(0, 1)._replace(x=x), WASTE: slot(0, 2)._replace(x=x)}
    elif stock_right:
        slots |= {STOCK: slot(6, 0), WASTE: slot(4, 0)}
    else:
        slots |= {STOCK: slot(0, 0), WASTE: slot(1, 0)}
    return BoardPlan(slots, bounds, stock_aside)


def _across(stock_aside: bool) -> float:
    piles = len(PILES) + (len(PILES) - 1) * _GAP
    return piles + 1 + _GAP + _STOCK_GAP if stock_aside else piles
