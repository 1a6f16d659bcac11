"""The positions that a search has met. Keys are exact, so no position is ever mistaken for another."""

from cardhall_shared.solver.game import Position
from cardhall_shared.solver.masks import Mask


class Memory:
    def __init__(self) -> None:
        self._reach_met: dict[int, Mask] = {}

    def __len__(self) -> int:
        return len(self._reach_met)

    def is_new(self, position: Position) -> bool:
        """Also remembers it."""
        face_up, leads, crossed, due, reach, _, _, _, _, _ = position
        layout = ((crossed << 52 | leads) << 52 | due) << 52 | face_up
        # What follows the playing of a talon card does not depend on how far the stock was turned before,
        # so a layout met again is new only if it brings a new card within reach.
        met = self._reach_met.get(layout)
        if met is not None and not reach & ~met:
            return False
        self._reach_met[layout] = reach if met is None else reach | met
        return True
