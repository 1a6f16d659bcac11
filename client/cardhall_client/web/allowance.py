"""How often something may happen."""

from dataclasses import dataclass

from cardhall_shared.machine import now_ms


@dataclass
class Allowance:
    """Each use takes a slice of time, and uses may run only a burst ahead of the clock."""

    per_second: float
    burst: int
    used_until_ms: float = 0

    def take(self) -> bool:
        now, slice_ms = now_ms(), 1000 / self.per_second
        until_ms = max(self.used_until_ms, now) + slice_ms
        if until_ms > now + self.burst * slice_ms:
            return False
        self.used_until_ms = until_ms
        return True
