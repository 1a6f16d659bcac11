"""Moving about without a pointer. A keyboard gives these six commands, and so can a joystick."""

from collections.abc import Sequence
from enum import Enum, auto

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Target


class Command(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    SELECT = auto()
    BACK = auto()


class Focus:
    """Follows a target by name, so that it stays put while scenes come and go."""

    def __init__(self) -> None:
        self.visible = False
        self.name: str | None = None

    def among(self, targets: Sequence[Target]) -> Target | None:
        chosen = [target for target in targets if target.name == self.name]
        preferred = [target for target in targets if target.preferred]
        largest = sorted(targets, key=lambda target: -target.rect.width * target.rect.height)
        return next(iter([*chosen, *preferred, *largest]), None)

    def move(self, direction: Command, targets: Sequence[Target]) -> None:
        if (current := self.among(targets)) is None:
            return
        start = current.reach or current.rect
        ahead = [
            (cost, target.name)
            for target in targets
            if (cost := _cost(start, target.reach or target.rect, direction)) is not None
        ]
        self.name = min(ahead)[1] if ahead else current.name


def _cost(start: Rect, end: Rect, direction: Command) -> float | None:
    """How far `end` feels in that direction, or None if it does not lie that way."""
    if direction in (Command.UP, Command.DOWN):
        start, end = (Rect(rect.y, rect.x, rect.height, rect.width) for rect in (start, end))
    if direction in (Command.LEFT, Command.UP):
        start, end = (rect._replace(x=-rect.right) for rect in (start, end))
    if end.x <= start.x + 1 or end.right <= start.right + 1:
        return None
    aside = max(end.y - start.bottom, start.y - end.bottom) + 1
    # Anything straight ahead beats anything off to one side.
    detour = 10_000 + 3 * aside if aside > 0 else 0
    return end.x - start.right + detour + abs(end.centre.y - start.centre.y) / 10
