"""The day's join code, and the invitation that kiosks and approved walls show."""

from dataclasses import dataclass
from ipaddress import ip_address
from random import Random

from cardhall_server.hall.action_table import GATEWAYS, STAFF, handles
from cardhall_server.hall.phone_allowance import PhoneAllowance
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.names import name_key
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Browser, Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders, web

# With no vowel it spells no word, and no letter can be taken for a digit.
_LETTERS = "CDFHJKMNPQRTVWXY"
_TOO_MANY = "Too many wrong codes. Wait a few minutes and try again."


@dataclass
class Invitations:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    entropy: Entropy

    def __post_init__(self) -> None:
        self._wrong_codes = PhoneAllowance(self.time, self.setup, limits.WRONG_GUESSES_PER_PERSON, _TOO_MANY)

    @handles(web.PublishAddress, GATEWAYS)
    def publish_address(self, gateway: Kiosk, action: web.PublishAddress) -> None:
        gateway.url = action.url
        self.refresh()

    @handles(orders.ChangeJoinCode, STAFF, "order")
    def change_code(self, by: Kiosk, order: orders.ChangeJoinCode) -> None:
        self._draw_code()
        self.refresh()

    def check_code(self, browser: Browser, typed: str) -> None:
        if _is_loopback(browser.address):
            return
        if not (code := "".join(filter(str.isalnum, name_key(typed))).upper()):
            raise Refused(web.NEEDS_JOIN_CODE)
        self._wrong_codes.take(browser)
        if code != self.setup.standing_orders.join_code:
            raise Refused(web.WRONG_JOIN_CODE)
        self._wrong_codes.give_back(browser)

    def refresh(self) -> None:
        """Each second, as the day may have turned, or a gateway come or gone."""
        if self.setup.standing_orders.join_code_day != self.time.day:
            self._draw_code()
        if (invitation := self._invitation()) != self.setup.invitation:
            self.setup.invitation = invitation
            self.kiosks.tell_every_screen()

    def _invitation(self) -> web.Invitation | None:
        standing, url = self.setup.standing_orders, self.kiosks.gateway_url()
        return web.Invitation(url, standing.join_code) if url and not standing.phones_off else None

    def _draw_code(self) -> None:
        code = "".join(Random(self.entropy("join code")).choices(_LETTERS, k=web.JOIN_CODE_LETTERS))
        self.setup.change_standing_orders(join_code=code, join_code_day=self.time.day)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
