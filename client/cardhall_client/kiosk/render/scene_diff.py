"""Matches the elements of each new scene to those of the last, so that only what differs is touched."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat

from cardhall_client.kiosk.render.atlas import Tile
from cardhall_client.kiosk.render.movers import Mover
from cardhall_client.kiosk.ui.scene import Element, Picture, PlayingCard


@dataclass(slots=True, eq=False)
class Part:
    """An element, with the sprites that show it and where they are among the stage's."""

    element: Element
    sprites: bytes = b""
    tiles: Sequence[Tile] = ()
    mover: Mover | None = None
    offset: int = 0


def unchanged(
    before: Sequence[Element], parts: Sequence[Part], scene: Sequence[Element]
) -> tuple[list[Part | None], list[Part]]:
    """For each element, its part if the very same object was there before. Then the other parts."""
    spare = dict(zip(map(id, before), parts, strict=True))
    repeated = [] if len(spare) == len(parts) else [p for p in parts if spare[id(p.element)] is not p]
    found = list(map(spare.pop, map(id, scene), repeat(None)))
    return found, [*repeated, *spare.values()]


class SpareParts:
    """Parts that may yet be wanted: for an equal element, or for a card or picture with the same key."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self._waiting: dict[object, list[Part]] = {}
        for part in parts:
            self._waiting.setdefault(_identity(part.element), []).append(part)

    def take(self, element: Element) -> Part | None:
        parts = self._waiting.get(_identity(element))
        return parts.pop(0) if parts else None

    def unwanted(self) -> list[Part]:
        return [part for parts in self._waiting.values() for part in parts]


def _identity(element: Element) -> object:
    if isinstance(element, (Picture, PlayingCard)) and element.motion:
        return type(element), element.motion.key
    return element
