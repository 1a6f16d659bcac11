"""Admits phones, and forgets them: when they are idle, when room is needed, and when staff say so."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import GATEWAYS, STAFF, handles
from cardhall_server.hall.order_log import LogNote
from cardhall_server.hall.web.invitations import Invitations
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.names import name_key
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Browser, Counters, Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders, web

_FULL = "The hall has all the phones that it can take. Try again later, or play at a kiosk."
_FULL_HERE = "Too many phones have joined from this address. Please ask the staff."
NOT_A_BROWSER = "That key belongs to something else."

# When a phone was last heard is stored this roughly, so that pings seldom cost a write.
_SEEN_EVERY_S = 600
# A phone has this long to speak after it is admitted, the dealer restarts or the date is reset.
_TIME_TO_SPEAK_MS = 60_000


@dataclass
class Phones:
    time: HallTime
    setup: Setup
    counters: Counters
    players: Players
    kiosks: Kiosks
    accounts: Accounts
    invitations: Invitations

    @handles(web.AdmitPhone, GATEWAYS)
    def admit(self, gateway: Kiosk, action: web.AdmitPhone) -> None:
        if self.setup.standing_orders.phones_off:
            raise Refused(web.PHONES_ARE_OFF)
        browser = Browser(gateway.key, action.address, round(self.time.unix_time))
        if (phone := self.kiosks.get(action.key)) is None:
            self.invitations.check_code(browser, action.code)
            self._make_room(browser.address)
            self.counters.phones += 1
            phone = Kiosk(action.key, f"Phone {self.counters.phones}", "phone")
        elif phone.role != "phone" or not phone.came_through(gateway):
            raise Refused(NOT_A_BROWSER)
        phone.browser = browser
        self.kiosks.add(phone)
        self.kiosks.expect(phone, self.time.now_ms)

    @handles(orders.RemovePhone, STAFF, "order")
    def remove(self, by: Kiosk, order: orders.RemovePhone) -> LogNote:
        named = [each for each in self.kiosks.phones.values() if name_key(each.name) == name_key(order.name)]
        player = self.players.person_meant(order.name)
        phone = named[0] if named else self.kiosks.of(player.id) if player else None
        if phone is None or phone.role != "phone":
            raise Refused("No phone has that name, and no player on a phone.")
        note = LogNote(phone.name, phone.player)
        self._forget(phone)
        return note

    @handles(orders.AllowPhones, STAFF, "order")
    def allow(self, by: Kiosk, order: orders.AllowPhones) -> LogNote:
        self.setup.change_standing_orders(phones_off=not order.allowed)
        for phone in [] if order.allowed else list(self.kiosks.phones.values()):
            self._forget(phone)
        self.invitations.refresh()
        self.kiosks.tell_every_screen()
        return LogNote("on" if order.allowed else "off")

    def forget_all_of(self, gateway: Kiosk) -> None:
        """A gateway holds its browsers' keys, so they can be trusted no further than it is."""
        for browser in [each for each in self.kiosks if each.came_through(gateway)]:
            self._forget(browser)

    def note_heard(self, phone: Kiosk) -> None:
        if phone.browser and self._unseen_s(phone) >= _SEEN_EVERY_S:
            phone.browser = replace(phone.browser, seen_at=round(self.time.unix_time))
            self.kiosks.save(phone)

    def forget_the_idle(self) -> None:
        """By the calendar, so that last night's phones go even if the dealer was off all day."""
        idle_s = 3600 * self.setup.settings.phones.idle_hours + _SEEN_EVERY_S
        for phone in [each for each in self.kiosks.phones.values() if self._unseen_s(each) >= idle_s]:
            if self._silence_ms(phone) >= _TIME_TO_SPEAK_MS:
                self._forget(phone)

    def _make_room(self, address: str) -> None:
        settings, phones = self.setup.settings.phones, self.kiosks.phones.values()
        neighbours = [each for each in phones if each.phone_address == address]
        if len(neighbours) >= settings.per_address * limits.PHONES_PER_PERSON:
            self._forget(self._least_missed(neighbours, _FULL_HERE))
        elif len(phones) >= settings.most:
            self._forget(self._least_missed(phones, _FULL))

    def _least_missed(self, phones: Collection[Kiosk], refusal: str) -> Kiosk:
        spare = [
            each
            for each in phones
            if self._silence_ms(each) >= (limits.ABSENT_PHONE_MS if each.player else _TIME_TO_SPEAK_MS)
        ]
        if not spare:
            raise Refused(refusal)
        return max(spare, key=lambda each: (each.player is None, self._silence_ms(each)))

    def _forget(self, browser: Kiosk) -> None:
        self.accounts.sign_out(browser)
        self.kiosks.forget(browser)

    def _silence_ms(self, phone: Kiosk) -> int:
        return self.kiosks.silence_ms(phone, self.time.now_ms)

    def _unseen_s(self, phone: Kiosk) -> float:
        return abs(self.time.unix_time - phone.browser.seen_at) if phone.browser else 0
