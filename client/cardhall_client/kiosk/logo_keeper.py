"""Fetches the venue's logo when its name changes, and keeps it."""

from contextlib import suppress

from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.messages import Venue
from cardhall_shared.protocol.settings import Logo

_ASK_AGAIN_S = 20


class LogoKeeper:
    def __init__(self) -> None:
        self.logo: VenueLogo | None = None
        self._wanted = self._had = ""
        self._ask_at_s = 0.0

    def should_ask(self, venue: Venue | None, now_s: float) -> bool:
        if venue and venue.logo != self._wanted:
            self.logo, self._wanted, self._had, self._ask_at_s = None, venue.logo, "", now_s
        if self._wanted == self._had or now_s < self._ask_at_s:
            return False
        self._ask_at_s = now_s + _ASK_AGAIN_S
        return True

    def take(self, report: object) -> None:
        if isinstance(report, Logo) and report.name == self._wanted:
            self._had = report.name
            # Pillow has several ways to say that a file is damaged. The screens then go without.
            with suppress(Refused, OSError, ValueError, SyntaxError):
                self.logo = VenueLogo.read(report.data)
