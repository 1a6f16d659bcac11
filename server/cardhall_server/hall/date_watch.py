"""Notices the time of day going backwards, as it does when a machine with no clock battery boots."""

from dataclasses import dataclass
from datetime import datetime

from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Counters

_WORTH_TELLING_S = 600
# It may be the earlier reading that was wrong.
_DOUBTED_FOR_MS = 86_400_000


@dataclass
class DateWatch:
    time: HallTime
    setup: Setup
    counters: Counters

    def look(self) -> None:
        now, before = int(self.time.unix_time), self.counters.seen_at
        self.counters.seen_at = now
        if now < before:
            self._keep_timed_orders_short(before - now)
        if now < before - _WORTH_TELLING_S and self.setup.standing_orders.clock_went_back is None:
            self.setup.change_standing_orders(clock_went_back=(before, self.time.now_ms))
        if went_back := self.setup.standing_orders.clock_went_back:
            self._tell_or_forget(*went_back)

    def _keep_timed_orders_short(self, back_s: int) -> None:
        """Or pairing that was opened for ten minutes would stay open for years."""
        for name in ("message_until", "pairing_until"):
            if (until := getattr(self.setup.standing_orders, name)) is not None:
                self.setup.change_standing_orders(**{name: until - back_s})

    def _tell_or_forget(self, left_at: int, noticed_ms: int) -> None:
        if self.time.unix_time >= left_at or self.time.now_ms >= noticed_ms + _DOUBTED_FOR_MS:
            self.setup.change_standing_orders(clock_went_back=None)
            self.setup.problems.clear("date")
        else:
            self.setup.problems.note(
                "date",
                f"The dealer's clock has gone back from {datetime.fromtimestamp(left_at):%Y-%m-%d %H:%M}.",
                "Events and boards follow it, so set its date or connect it to the internet."
                " If its date is right now, this notice goes within a day.",
            )
