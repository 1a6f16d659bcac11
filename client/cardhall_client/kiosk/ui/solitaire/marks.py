"""Rings round cards, and a move pointed out on the board in rings and words."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Layer, Panel, Scene
from cardhall_client.kiosk.ui.solitaire.plan import BoardPlan
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, Zone, foundation_of
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.text.words import _
from cardhall_shared.cards import SUITS, Card
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, PileToPile, TakeBack, WasteHome, WasteToPile


def ring(rect: Rect) -> Panel:
    return Panel(rect.inset(-5), theme.faded(theme.ACCENT, 22), theme.ACCENT, edge_width=7)


def run_rect(plan: BoardPlan, stacks: Stacks, zone: Zone, count: int) -> Rect:
    """What the top `count` cards cover."""
    rects = plan.rects(zone, stacks[zone])[-count:]
    return rects[0]._replace(height=round(rects[-1].bottom - rects[0].y))


def move_marks(plan: BoardPlan, stacks: Stacks, move: Move) -> Scene:
    yield Layer()
    if isinstance(move, Draw):
        yield from _tagged(plan.top(STOCK, stacks[STOCK]), _("Turn"))
        return
    source, count = _lifted(move)
    if isinstance(move, WasteHome | PileHome):
        target = foundation_of(Card(stacks[source][-1].face))
    else:
        target = PILES[move.target]
    yield from _tagged(run_rect(plan, stacks, source, count), _("From"))
    yield from _tagged(plan.top(target, stacks[target]), _("To"))


def _lifted(move: WasteHome | WasteToPile | PileHome | PileToPile | TakeBack) -> tuple[Zone, int]:
    match move:
        case PileToPile(source, _target, count):
            return PILES[source], count
        case PileHome(source):
            return PILES[source], 1
        case TakeBack(suit):
            return FOUNDATIONS[SUITS.index(suit)], 1
        case _:
            return WASTE, 1


def _tagged(rect: Rect, text: str) -> Scene:
    yield ring(rect)
    centre = Point(rect.centre.x, rect.bottom - 28)
    yield from pill(text, centre, theme.BODY_BOLD, theme.INK, theme.ACCENT, theme.INK)
