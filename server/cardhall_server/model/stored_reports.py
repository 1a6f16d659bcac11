"""Questions that read too much of the store to be answered on the loop."""

from typing import Protocol

from cardhall_shared.protocol import reports


class SlowReports(Protocol):
    def day(self, day: int) -> reports.DayReport | None: ...
    def resting_with(self, text: str) -> tuple[list[int], int]: ...
