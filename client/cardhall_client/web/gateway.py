"""The phones and walls that are open, and the links that serve them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from aiohttp import web

from cardhall_client.link.connection import Connection
from cardhall_client.link.link import TOO_OLD
from cardhall_client.web import messages, pictures
from cardhall_client.web.edition import EDITION
from cardhall_client.web.phone import Phone
from cardhall_client.web.staff_links import StaffLinks
from cardhall_client.web.tab import Tab
from cardhall_client.web.uplink import Uplink
from cardhall_client.web.wall import Wall
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.messages import Update, Venue
from cardhall_shared.protocol.web import AdmitPhone

_TEND_EVERY_S = 0.25
_PHONES_AT_A_TIME = 8  # so that no move waits behind the whole crowd


class Gateway:
    """It stores nothing. A browser's key comes from its cookie, so either can restart."""

    def __init__(self, connection: Connection, keys_for: Callable[[str], KeyPair]) -> None:
        self.uplink = Uplink(connection, self._show_on_walls)
        self.staff = StaffLinks(connection, keys_for)
        self._keys_for = keys_for  # a purpose, such as a cookie's phone
        self._phones: dict[str, Phone] = {}  # both by cookie
        self._walls: dict[str, Wall] = {}

    @property
    def venue(self) -> Venue | None:
        return self.uplink.connection.venue

    @property
    def accent(self) -> pictures.Accent:
        return self.venue.accent if self.venue else pictures.HOUSE_ACCENT

    async def run(self, each_time: Callable[[], None]) -> None:
        try:
            while True:
                self._tend_walls()
                self.staff.tend()
                await self._tend_phones()
                each_time()
                await asyncio.sleep(_TEND_EVERY_S)
        finally:
            for phone in self._phones.values():
                phone.close()
            for tab in (tab for wall in self._walls.values() for tab in wall.tabs):
                tab.close()
            self.staff.close()
            self.uplink.close()

    async def admit(self, cookie: str, address: str, code: str = "") -> str | None:
        """Returns the refusal, if there is one. A phone that is already here need not ask."""
        if cookie in self._phones:
            return None
        await self.uplink.come_up()
        key = self._keys_for(f"phone {cookie}").public
        return (await self.uplink.ask_in_turn(AdmitPhone(key, address, code))).refusal

    @contextmanager
    def playing(self, cookie: str, tab: Tab) -> Iterator[Phone]:
        """Once it has been admitted."""
        if cookie not in self._phones:
            self._phones[cookie] = Phone(self._keys_for(f"phone {cookie}"), self.uplink.connection)
        phone = self._phones[cookie]
        tab.show_hall(self._hall(phone.link.connection))
        phone.add(tab)
        try:
            yield phone
        finally:
            phone.tabs.remove(tab)

    @contextmanager
    def watching(self, cookie: str, address: str, tab: Tab) -> Iterator[None]:
        if cookie not in self._walls:
            self._walls[cookie] = Wall(self._keys_for(f"wall {cookie}"), address, self.uplink)
        wall = self._walls[cookie]
        tab.show_hall(wall.tend(self._hall(self.uplink.connection)))
        wall.add(tab)
        self._watch_if_wanted()
        try:
            yield
        finally:
            wall.tabs.remove(tab)
            if not wall.tabs:
                self._walls.pop(cookie).close()

    def _tend_walls(self) -> None:
        self.uplink.tend()
        self._watch_if_wanted()
        now, hall = now_ms(), self._hall(self.uplink.connection)
        for wall in self._walls.values():
            _tend_tabs(now, wall.tabs, wall.tend(hall))

    async def _tend_phones(self) -> None:
        for count, (cookie, phone) in enumerate(list(self._phones.items()), 1):
            phone.tend()
            if phone.is_over(hall_is_online=self.uplink.connection.online):
                self._phones.pop(cookie).close()
            else:
                _tend_tabs(now_ms(), phone.tabs, self._hall(phone.link.connection))
            if count % _PHONES_AT_A_TIME == 0:
                await asyncio.sleep(0)

    def _watch_if_wanted(self) -> None:
        self.uplink.watch_wall(is_wanted=any(wall.own_link is None for wall in self._walls.values()))

    def _hall(self, connection: Connection) -> messages.Hall:
        trouble = TOO_OLD if connection.unreadable else self.uplink.connection.trouble
        colours = _accent_colours(self.accent)
        return messages.Hall(self.uplink.connection.online, self.venue, colours, EDITION, trouble)

    def _show_on_walls(self, update: Update) -> None:
        for wall in self._walls.values():
            if wall.own_link is None:
                wall.show(update)


GATEWAY = web.AppKey("gateway", Gateway)


def _tend_tabs(now: int, tabs: list[Tab], hall: messages.Hall) -> None:
    for tab in tabs:
        tab.show_hall(hall)
        tab.tend(now)


@lru_cache(maxsize=1)
def _accent_colours(accent: pictures.Accent) -> dict[str, str]:
    return {name: colour for name, colour in pictures.colours(accent).items() if name.startswith("--accent")}
