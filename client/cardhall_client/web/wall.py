"""One browser at `/wall`. It shares the gateway's link, until staff approve it and it gets its own."""

import asyncio
from functools import lru_cache

import segno
from msgspec.structs import replace

from cardhall_client.link.connection import Connection
from cardhall_client.web import messages
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.phone import SameWayAs
from cardhall_client.web.tab import Tab
from cardhall_client.web.uplink import Uplink
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.web import Invitation, OfferWall

_OFFER_EVERY_MS = 20_000


class Wall:
    def __init__(self, keys: KeyPair, address: str, uplink: Uplink) -> None:
        self.tabs: list[Tab] = []
        self.own_link: LiveLink | None = None
        self._keys, self._address, self._uplink = keys, address, uplink
        self._approval_code: str | None = None
        self._offer: asyncio.Task[None] | None = None
        self._offer_due_ms = 0
        self._dealer_run = uplink.dealer_run

    def add(self, tab: Tab) -> None:
        self.tabs.append(tab)
        self._show([tab], is_news=False)

    def show(self, _update: Update) -> None:
        self._show(self.tabs, is_news=True)

    def tend(self, hall: messages.Hall) -> messages.Hall:
        """Returns what its pages are to be told."""
        update = self._uplink.connection.update
        if update and update.gateway and self._keys.public in update.gateway.walls:
            if self.own_link is None:
                self.own_link = LiveLink(
                    Connection(SameWayAs(self._uplink.connection), self._keys), self.show
                )
            self.own_link.tend()
            own = self.own_link.connection.update
            return replace(hall, join=_join(own.invitation) if own and own.invitation else None)
        self.close()
        # A dealer that has restarted knows none of the codes that it gave.
        if hall.online and (now_ms() >= self._offer_due_ms or self._dealer_run != self._uplink.dealer_run):
            self._offer_due_ms, self._dealer_run = now_ms() + _OFFER_EVERY_MS, self._uplink.dealer_run
            self._offer = asyncio.create_task(self._make_offer())
        return replace(hall, approval_code=self._approval_code)

    def close(self) -> None:
        if self.own_link:
            self.own_link.close()
            self.own_link = self._approval_code = None
            self._offer_due_ms = 0
            self._show(self.tabs, is_news=False)

    def _show(self, tabs: list[Tab], *, is_news: bool) -> None:
        link = self.own_link or self._uplink
        if link.connection.update and link.connection.update.on_wall:
            for tab in tabs:
                tab.show(link, is_news=is_news)

    async def _make_offer(self) -> None:
        self._approval_code = (
            await self._uplink.ask_in_turn(OfferWall(self._keys.public, self._address))
        ).code


@lru_cache(maxsize=1)
def _join(invitation: Invitation) -> messages.Join:
    picture = segno.make_qr(invitation.link).svg_data_uri(light="#fff", omitsize=True)
    return messages.Join(invitation.url.removeprefix("http://"), invitation.code, picture)
