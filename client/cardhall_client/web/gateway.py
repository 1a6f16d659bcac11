"""The gateway's own link to the dealer, and the phones and walls that hang from it."""

import asyncio
from collections.abc import Callable
from functools import lru_cache

from aiohttp import web

from cardhall_client.link.connection import Connection
from cardhall_client.link.link import TOO_OLD
from cardhall_client.web import messages, pictures
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.phone import Phone
from cardhall_client.web.tab import Tab
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.messages import Update, Venue
from cardhall_shared.service import Service

_TEND_EVERY_S = 0.25


class Gateway:
    def __init__(self, connection: Connection, keys_for: Callable[[str], KeyPair]) -> None:
        self.link = LiveLink(connection, self._show_on_walls)
        self.walls: set[Tab] = set()
        self.phones: dict[str, Phone] = {}  # by cookie
        self._keys_for = keys_for

    @property
    def venue(self) -> Venue | None:
        return self.link.connection.venue

    @property
    def accent(self) -> pictures.Accent:
        return self.venue.accent if self.venue else pictures.HOUSE_ACCENT

    async def run(self) -> None:
        service = Service()
        service.ready()
        try:
            while True:
                service.alive()
                self._tend()
                await asyncio.sleep(_TEND_EVERY_S)
        finally:
            for link in (self.link, *(phone.link for phone in self.phones.values())):
                link.close()

    def add_wall(self, tab: Tab) -> None:
        self.walls.add(tab)
        tab.show_hall(self._hall(self.link.connection))
        tab.show(self.link)

    def add_tab(self, cookie: str, tab: Tab) -> Phone:
        if cookie not in self.phones:
            self.phones[cookie] = Phone(self._keys_for(cookie), self.link.connection)
        phone = self.phones[cookie]
        tab.show_hall(self._hall(phone.link.connection))
        phone.add(tab)
        return phone

    def _tend(self) -> None:
        self.link.tend()
        now, hall = now_ms(), self._hall(self.link.connection)
        for tab in self.walls:
            tab.show_hall(hall)
            tab.tend(now)
        for cookie, phone in list(self.phones.items()):
            phone.tend()
            hall = self._hall(phone.link.connection, is_online=phone.is_online)
            for tab in phone.tabs:
                tab.show_hall(hall)
                tab.tend(now)
            if phone.is_forgotten:
                self.phones.pop(cookie).link.close()

    def _hall(self, connection: Connection, *, is_online: bool = True) -> messages.Hall:
        trouble = TOO_OLD if connection.unreadable else connection.trouble
        online = is_online and self.link.connection.online
        return messages.Hall(online, self.venue, _accent_colours(self.accent), trouble)

    def _show_on_walls(self, _update: Update) -> None:
        for tab in self.walls:
            tab.show(self.link, is_news=True)


GATEWAY = web.AppKey("gateway", Gateway)


@lru_cache(maxsize=1)
def _accent_colours(accent: pictures.Accent) -> dict[str, str]:
    return {name: colour for name, colour in pictures.colours(accent).items() if name.startswith("--accent")}
