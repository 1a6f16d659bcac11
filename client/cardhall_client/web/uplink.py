"""The gateway's own link: through it browsers are let in, and through it any number of them watch."""

import asyncio
from collections.abc import Callable

from cardhall_client.link.connection import Connection
from cardhall_client.link.lan_route import LanRoute
from cardhall_client.link.link import Answered
from cardhall_client.web.live_link import LiveLink
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Action, GoToLobby, WatchWall
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.web import PublishAddress

_ADDRESS_EVERY_S = 5


class Uplink(LiveLink):
    def __init__(self, connection: Connection, on_update: Callable[[Update], None]) -> None:
        super().__init__(connection, on_update)
        self._places_in_queue = asyncio.Semaphore(limits.QUEUED_REQUESTS)

    @property
    def dealer_run(self) -> tuple[int, int] | None:
        """It changes when the dealer restarts, and forgets what it had only in memory."""
        update = self.connection.update
        return (update.epoch, update.serial[0]) if update else None

    async def ask_in_turn(self, action: Action) -> Answered:
        """After a restart every phone comes back at once, and they would overfill the link's queue."""
        async with self._places_in_queue:
            return await self.ask(action)

    def watch_wall(self, *, is_wanted: bool) -> None:
        """Only while someone is looking, as house bots play for any audience."""
        connection = self.connection
        if connection.update and connection.update.on_wall != is_wanted and not connection.busy:
            self.ask(WatchWall() if is_wanted else GoToLobby())

    async def publish(self, url: Callable[[], str], on_ready: Callable[[], None]) -> None:
        """For ever. It is ready after the first try, unless it has yet to be paired."""
        told, is_ready, route = None, False, self.connection.route
        while True:
            await self.come_up()
            if told != (news := (url(), self.dealer_run)):
                told = None if (await self.ask_in_turn(PublishAddress(news[0]))).refusal else news
            if not is_ready and (told or not isinstance(route, LanRoute) or route.is_paired):
                is_ready = True
                on_ready()
            await asyncio.sleep(_ADDRESS_EVERY_S if told else 0.1)
