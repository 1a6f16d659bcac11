"""A board as scene elements, for its player and for spectators alike."""

from collections.abc import Hashable

from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import paint_slot
from cardhall_client.kiosk.ui.scene import Art, Motion, Picture, PlayingCard, Scene
from cardhall_client.kiosk.ui.solitaire.plan import BoardPlan
from cardhall_client.kiosk.ui.solitaire.stacks import Piece, Stacks
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, Zone
from cardhall_shared.cards import SUITS
from cardhall_shared.protocol.boards import WASTE_SHOWN

_DEAL_GAP_S = 0.022


def slots(plan: BoardPlan, stacks: Stacks) -> Scene:
    return _slots(plan, bool(stacks[WASTE]))


def cards(
    plan: BoardPlan, stacks: Stacks, deck: Hashable, *, dealing: bool = False, lifted: tuple[Piece, ...] = ()
) -> Scene:
    """Every card but the `lifted` ones. `deck` tells these cards from those of any other board."""
    redeal_near = not (stacks[STOCK] and stacks[WASTE])
    for zone, stack in stacks.items():
        yield from _stack(plan, zone, stack, deck, dealing, lifted, redeal_near and zone in (STOCK, WASTE))


@remembered
def _slots(plan: BoardPlan, redeal: bool) -> Scene:
    for zone, rect in plan.slots.items():
        yield Picture(Art(paint_slot, (_mark(zone, redeal),)), rect)


@remembered
def _stack(
    plan: BoardPlan,
    zone: Zone,
    stack: tuple[Piece, ...],
    deck: Hashable,
    dealing: bool,
    lifted: tuple[Piece, ...],
    redeal_near: bool,
) -> Scene:
    rects, depths = plan.rects(zone, stack), _depths_worth_drawing(zone, len(stack), redeal_near)
    for depth in depths:
        piece = stack[depth]
        if piece in lifted:
            continue
        motion = Motion((deck, piece.number))
        if dealing and zone in PILES:
            delay_s = _DEAL_GAP_S * (depth * len(PILES) + zone.number)
            motion = Motion(motion.key, origin=plan.slots[STOCK].centre, delay_s=delay_s)
        # The shadows of cards squared up in a stack would add up to black.
        fanned = piece.face != "back" if zone in PILES else zone == WASTE and depth > len(stack) - WASTE_SHOWN
        yield PlayingCard(piece.face, rects[depth], motion, shadow=fanned or depth == depths[0])


def _depths_worth_drawing(zone: Zone, height: int, redeal_near: bool) -> list[int]:
    """A software renderer pays for hidden cards too, so keep only those that may be about to fly."""
    depths = list(range(height))
    if zone in FOUNDATIONS:
        return depths[-3:]
    if zone in PILES:
        return depths
    if redeal_near:
        # A redeal turns the stack over, and the same cards must be drawn before and after.
        bottom = WASTE_SHOWN if zone == WASTE else 2 * WASTE_SHOWN
        return depths[:bottom] + depths[bottom:][bottom - 3 * WASTE_SHOWN :]
    if zone == WASTE:
        return depths[-2 * WASTE_SHOWN :]
    # The bottom card shows how thick the stock is.
    return depths[:1] + depths[1:][-WASTE_SHOWN:]


def _mark(zone: Zone, redeal: bool) -> str:
    if zone in FOUNDATIONS:
        return SUITS[zone.number]
    if zone == STOCK and redeal:
        return "redeal"
    return "K" if zone in PILES else ""
