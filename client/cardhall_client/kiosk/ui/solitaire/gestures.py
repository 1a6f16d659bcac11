"""Turns touches and key presses on a board into intents. It holds the card being dragged or selected."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.solitaire.handles import Handle
from cardhall_client.kiosk.ui.solitaire.intents import Intent, Shift, TurnStock
from cardhall_client.kiosk.ui.solitaire.plan import Spread
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, gripped
from cardhall_client.kiosk.ui.solitaire.zones import (
    FOUNDATIONS,
    PILES,
    PLACES,
    STOCK,
    WASTE,
    Grip,
    Place,
    foundation_of,
)
from cardhall_shared.cards import Card, is_card

# A finger that strays no farther than this was tapping.
TAP_SLIP = 26


class Spot(NamedTuple):
    """A place, and the card there that could be picked up, if any."""

    place: Place
    grip: Grip | None = None


@dataclass
class Touch:
    spot: Spot
    start: Point
    at: Point
    card: Rect  # where the gripped card lay
    dragged: bool = False

    @property
    def carried(self) -> Rect:
        return self.card.moved(self.at.x - self.start.x, self.at.y - self.start.y)


class Hand:
    def __init__(self) -> None:
        self.touch: Touch | None = None
        self.selected: Grip | None = None
        self._last_tap: tuple[Place | None, float] = (None, -math.inf)

    @property
    def carrying(self) -> Grip | None:
        return self.touch.spot.grip if self.touch else None

    def keep_to(self, stacks: Stacks) -> None:
        """Let go of any card that is no longer there to hold."""
        if self.carrying and not gripped(stacks, self.carrying):
            self.touch = None
        if self.selected and not gripped(stacks, self.selected):
            self.selected = None

    def press(self, point: Point, spread: Spread, stacks: Stacks, handles: Iterable[Handle]) -> bool:
        """Whether the touch is on the board's cards or places."""
        for place, depth, rect in handles:
            if rect.contains(point):
                card = spread.rects(place, stacks[place])[depth]
                self.touch = Touch(spot_at(stacks, place, depth), point, point, card)
                return True
        self.touch = next(filter(None, (_touch(point, place, spread, stacks) for place in PLACES)), None)
        if self.touch is None:
            self.selected = None
        return self.touch is not None

    def drag(self, point: Point) -> None:
        if touch := self.touch:
            touch.at = point
            touch.dragged |= math.dist(point, touch.start) > TAP_SLIP

    def aim(self, spread: Spread, stacks: Stacks, open_places: list[Place]) -> Place | None:
        """Where the carried card would land. Of the places that it overlaps, one that is open to it wins."""
        if self.touch is None or (grip := self.carrying) is None:
            return None
        overlaps = {place: self.touch.carried.overlap(_catchment(place, spread, stacks)) for place in PLACES}
        under = sorted((place for place in PLACES if overlaps[place]), key=lambda place: -overlaps[place])
        if not under or under[0] == grip.place:
            return None
        aims = [_meant(grip, place) for place in under if place not in (STOCK, WASTE, grip.place)]
        return next((place for place in aims if place in open_places), aims[0] if aims else None)

    def drop(self, to: Place | None) -> Intent | None:
        """End a drag. One that began on the stock is a hasty tap."""
        touch, self.touch, self.selected = self.touch, None, None
        if touch and touch.spot.grip and to:
            return Shift(touch.spot.grip, to)
        return TurnStock() if touch and touch.spot.place == STOCK else None

    def tap(self, now_s: float, *, moves_card: bool) -> Intent | None:
        """End a touch that went nowhere."""
        touch, self.touch = self.touch, None
        if touch is None:
            return None
        place, grip = touch.spot
        repeated = self._last_tap[0] == place != STOCK and now_s - self._last_tap[1] < theme.DOUBLE_TAP_S
        self._last_tap = (place, now_s)
        if grip and grip == self.selected and not repeated:
            self.selected = None
            return None
        if repeated and self.selected is None:
            # The first tap moved a card, and this one would move the card beneath.
            return None
        if moves_card and grip and self.selected is None:
            return None if place in FOUNDATIONS else Shift(grip)
        return self.choose(touch.spot)

    def choose(self, spot: Spot) -> Intent | None:
        """Select a card, then a place for it. Choosing the same card again sends it to its best place."""
        held, self.selected = self.selected, None
        if spot.place == STOCK:
            return TurnStock()
        if held and held == spot.grip:
            return Shift(held)
        if held and spot.place not in (WASTE, held.place):
            return Shift(held, _meant(held, spot.place))
        self.selected = spot.grip
        return None


def spot_at(stacks: Stacks, place: Place, depth: int = -1) -> Spot:
    face = stacks[place][depth].face if stacks[place] else "back"
    return Spot(place, Grip(place, Card(face)) if is_card(face) else None)


def _touch(point: Point, place: Place, spread: Spread, stacks: Stacks) -> Touch | None:
    rects = spread.rects(place, stacks[place])
    under = [depth for depth, rect in enumerate(rects) if rect.contains(point)]
    if not under:
        slot = spread.slots[place]
        return Touch(Spot(place), point, point, slot) if slot.contains(point) else None
    if place == WASTE and under[-1] < len(rects) - 1:
        return Touch(Spot(place), point, point, rects[under[-1]])
    return Touch(spot_at(stacks, place, under[-1]), point, point, rects[under[-1]])


def _catchment(place: Place, spread: Spread, stacks: Stacks) -> Rect:
    slot, top = spread.slots[place], spread.top(place, stacks[place])
    return slot._replace(height=top.bottom + top.height / 2 - slot.y) if place in PILES else top


def _meant(grip: Grip, place: Place) -> Place:
    """Any foundation stands for the card's own."""
    return foundation_of(grip.card) if place in FOUNDATIONS else place
