"""Turns touches and key presses on a board into intents. It holds the card being dragged or selected."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.solitaire.handles import Handle
from cardhall_client.kiosk.ui.solitaire.intents import Intent, Shift, TurnStock
from cardhall_client.kiosk.ui.solitaire.plan import BoardPlan
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, gripped
from cardhall_client.kiosk.ui.solitaire.zones import (
    FOUNDATIONS,
    PILES,
    STOCK,
    WASTE,
    ZONES,
    Grip,
    Zone,
    foundation_of,
)
from cardhall_shared.cards import Card, is_card

# A finger that strays no farther than this was tapping.
TAP_SLIP = 26


class Pick(NamedTuple):
    """A zone, and the card there that could be picked up, if any."""

    zone: Zone
    grip: Grip | None = None


@dataclass
class Touch:
    pick: Pick
    start: Point
    at: Point
    card: Rect  # where the gripped card lay
    dragged: bool = False

    @property
    def carried(self) -> Rect:
        return self.card.moved(self.at.x - self.start.x, self.at.y - self.start.y)


class Gestures:
    def __init__(self) -> None:
        self.touch: Touch | None = None
        self.selected: Grip | None = None
        self._last_tap: tuple[Zone | None, float] = (None, -math.inf)

    @property
    def carrying(self) -> Grip | None:
        return self.touch.pick.grip if self.touch else None

    def keep_to(self, stacks: Stacks) -> None:
        """Let go of any card that is no longer there to hold."""
        if self.carrying and not gripped(stacks, self.carrying):
            self.touch = None
        if self.selected and not gripped(stacks, self.selected):
            self.selected = None

    def press(self, point: Point, plan: BoardPlan, stacks: Stacks, handles: Iterable[Handle]) -> bool:
        """Whether the touch is on the board's cards or zones."""
        for zone, depth, rect in handles:
            if rect.contains(point):
                card = plan.rects(zone, stacks[zone])[depth]
                self.touch = Touch(pick_at(stacks, zone, depth), point, point, card)
                return True
        self.touch = next(filter(None, (_touch(point, zone, plan, stacks) for zone in ZONES)), None)
        if self.touch is None:
            self.selected = None
        return self.touch is not None

    def drag(self, point: Point) -> None:
        if touch := self.touch:
            touch.at = point
            touch.dragged |= math.dist(point, touch.start) > TAP_SLIP

    def aim(self, plan: BoardPlan, stacks: Stacks, open_zones: list[Zone]) -> Zone | None:
        """Where the carried card would land. Of the zones that it overlaps, one that is open to it wins."""
        if self.touch is None or (grip := self.carrying) is None:
            return None
        overlaps = {zone: self.touch.carried.overlap(_catchment(zone, plan, stacks)) for zone in ZONES}
        under = sorted((zone for zone in ZONES if overlaps[zone]), key=lambda zone: -overlaps[zone])
        if not under or under[0] == grip.zone:
            return None
        aims = [_meant(grip, zone) for zone in under if zone not in (STOCK, WASTE, grip.zone)]
        return next((zone for zone in aims if zone in open_zones), aims[0] if aims else None)

    def drop(self, to: Zone | None) -> Intent | None:
        """End a drag. One that began on the stock is a hasty tap."""
        touch, self.touch, self.selected = self.touch, None, None
        if touch and touch.pick.grip and to:
            return Shift(touch.pick.grip, to)
        return TurnStock() if touch and touch.pick.zone == STOCK else None

    def tap(self, now_s: float, *, moves_card: bool) -> Intent | None:
        """End a touch that went nowhere."""
        touch, self.touch = self.touch, None
        if touch is None:
            return None
        zone, grip = touch.pick
        repeated = self._last_tap[0] == zone != STOCK and now_s - self._last_tap[1] < theme.DOUBLE_TAP_S
        self._last_tap = (zone, now_s)
        if grip and grip == self.selected and not repeated:
            self.selected = None
            return None
        if repeated and self.selected is None:
            # The first tap moved a card, and this one would move the card beneath.
            return None
        if moves_card and grip and self.selected is None:
            return None if zone in FOUNDATIONS else Shift(grip)
        return self.choose(touch.pick)

    def choose(self, pick: Pick) -> Intent | None:
        """Select a card, then a zone for it. Choosing the same card again sends it to its best zone."""
        held, self.selected = self.selected, None
        if pick.zone == STOCK:
            return TurnStock()
        if held and held == pick.grip:
            return Shift(held)
        if held and pick.zone not in (WASTE, held.zone):
            return Shift(held, _meant(held, pick.zone))
        self.selected = pick.grip
        return None


def pick_at(stacks: Stacks, zone: Zone, depth: int = -1) -> Pick:
    face = stacks[zone][depth].face if stacks[zone] else "back"
    return Pick(zone, Grip(zone, Card(face)) if is_card(face) else None)


def _touch(point: Point, zone: Zone, plan: BoardPlan, stacks: Stacks) -> Touch | None:
    rects = plan.rects(zone, stacks[zone])
    under = [depth for depth, rect in enumerate(rects) if rect.contains(point)]
    if not under:
        slot = plan.slots[zone]
        return Touch(Pick(zone), point, point, slot) if slot.contains(point) else None
    if zone == WASTE and under[-1] < len(rects) - 1:
        return Touch(Pick(zone), point, point, rects[under[-1]])
    return Touch(pick_at(stacks, zone, under[-1]), point, point, rects[under[-1]])


def _catchment(zone: Zone, plan: BoardPlan, stacks: Stacks) -> Rect:
    slot, top = plan.slots[zone], plan.top(zone, stacks[zone])
    return slot._replace(height=top.bottom + top.height / 2 - slot.y) if zone in PILES else top


def _meant(grip: Grip, zone: Zone) -> Zone:
    """Any foundation stands for the card's own."""
    return foundation_of(grip.card) if zone in FOUNDATIONS else zone
