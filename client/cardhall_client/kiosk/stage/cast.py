"""Matches the elements of each new scene to those of the last, so that only what differs is touched."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import arcade

from cardhall_client.kiosk.scene import Element, Picture, PlayingCard
from cardhall_client.kiosk.stage.movers import Mover


@dataclass(slots=True, eq=False)
class Part:
    """An element, with the sprites that play it."""

    element: Element
    sprites: Sequence[arcade.BasicSprite] = ()
    mover: Mover | None = None


def matched(before: Sequence[Part], scene: Sequence[Element]) -> tuple[list[Part | None], list[Part]]:
    """For each element, the part that already plays it, if any. Then the parts that are left over."""
    spare = {id(part.element): part for part in before}
    left_over = [part for part in before if spare[id(part.element)] is not part]
    found = [spare.pop(id(element), None) for element in scene]

    understudies: defaultdict[object, list[Part]] = defaultdict(list)
    for part in (*left_over, *spare.values()):
        understudies[_identity(part.element)].append(part)
    for index in [index for index, part in enumerate(found) if part is None]:
        if parts := understudies.get(_identity(scene[index])):
            found[index] = parts.pop(0)
    return found, [part for parts in understudies.values() for part in parts]


def _identity(element: Element) -> object:
    if isinstance(element, Picture | PlayingCard) and element.motion:
        return type(element), element.motion.key
    return element
