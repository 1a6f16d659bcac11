"""The hall's two clocks: game time, which stands still while the dealer is down, and the time of day."""

from cardhall_server.model.state import Counters


class HallTime:
    def __init__(self, counters: Counters, unix_time: float, day: int) -> None:
        self._counters = counters
        self.unix_time = unix_time
        self.day = day  # the hall's own, which runs on past midnight

    @property
    def now_ms(self) -> int:
        return self._counters.clock_ms

    def minutes_from_now(self, minutes: int) -> int | None:
        return round(self.unix_time) + 60 * minutes if minutes else None
