"""Counts what phones do by their address and by their gateway, since clearing cookies makes a new phone."""

from collections import Counter
from dataclasses import dataclass

from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Browser
from cardhall_shared import limits
from cardhall_shared.errors import Refused


@dataclass
class PhoneAllowance:
    """So many for each person, in each period. A kiosk has no browser, and is not counted here."""

    time: HallTime
    setup: Setup
    per_person: int
    refusal: str

    def __post_init__(self) -> None:
        self._period = 0
        self._used: Counter[str | bytes] = Counter()  # by address, and by gateway

    def check(self, browser: Browser | None) -> None:
        if browser is None:
            return
        if (period := self.time.now_ms // limits.PHONE_ALLOWANCE_MS) != self._period:
            self._period, self._used = period, Counter()
        most = self.per_person * self.setup.settings.phones.per_address
        if (
            self._used[browser.address] >= most
            or self._used[browser.gateway] >= most * limits.ADDRESS_ALLOWANCES_PER_GATEWAY
        ):
            raise Refused(self.refusal)

    def take(self, browser: Browser | None) -> None:
        self.check(browser)
        if browser:
            self._used.update([browser.address, browser.gateway])

    def give_back(self, browser: Browser | None) -> None:
        if browser:
            self._used -= Counter([browser.address, browser.gateway])
