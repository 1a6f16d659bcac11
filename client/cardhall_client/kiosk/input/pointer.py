"""Whether a full screen shows its pointer: for a mouse or a trackpad, and not for a finger.

A touch arrives as a mouse's events. But a mouse hovers, where a finger leaps to a place and presses at once.
"""

import math

LEAP_PX = 12
HOVER_S = 0.1
# So that a nudged mouse does not leave an arrow on a wall all night.
HIDE_AFTER_S = 30


class Pointer:
    def __init__(self, now_s: float, *, shown: bool) -> None:
        self._used_at_s = now_s if shown else -math.inf
        self._hovering_since_s: float | None = None
        self._leapt = False  # in one move, from rest

    def moved(self, distance_px: float, now_s: float) -> None:
        from_rest = self._hovering_since_s is None and now_s - self._used_at_s > HOVER_S
        self._leapt = from_rest and distance_px > LEAP_PX
        if self._hovering_since_s is None:
            self._hovering_since_s = now_s

    def pressed(self, now_s: float) -> None:
        if self._leapt:
            self._used_at_s = -math.inf
        elif now_s - self._used_at_s < HIDE_AFTER_S:
            self._used_at_s = now_s
        self._hovering_since_s, self._leapt = None, False

    def is_shown(self, now_s: float) -> bool:
        """Ask once a frame."""
        if self._hovering_since_s is not None and now_s - self._hovering_since_s >= HOVER_S:
            self._used_at_s, self._hovering_since_s, self._leapt = now_s, None, False
        return now_s - self._used_at_s < HIDE_AFTER_S
