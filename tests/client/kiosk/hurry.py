"""A clock for the window that can be put forward, so that nobody need wait for it."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from cardhall_client.kiosk import window


class Clock:
    def __init__(self, source):
        self._source, self._skipped_s = source, 0

    def monotonic(self):
        return self._source() + self._skipped_s

    def skip(self, seconds):
        self._skipped_s += seconds


@contextmanager
def hurried_clock(source=time.monotonic):
    with patch.object(window, "time", Clock(source)) as clock:
        yield clock
