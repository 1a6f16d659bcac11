"""The WebSockets that keep `/` and `/wall` live."""

import asyncio
from collections.abc import Callable, Coroutine

from aiohttp import web

from cardhall_client.web import messages, refusals
from cardhall_client.web.crowding import CROWDING
from cardhall_client.web.feed import Feed
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.tab import Tab
from cardhall_client.web.visitors import address_of, cookie_of, language_of, new_cookie
from cardhall_client.web.wall_feed import WallFeed
from cardhall_shared import limits
from cardhall_shared.protocol.web import NEEDS_JOIN_CODE

routes = web.RouteTableDef()

_LAST_WORDS_S = 2


@routes.get("/socket/play")
async def _play(request: web.Request) -> web.WebSocketResponse:
    gateway = request.app[GATEWAY]

    async def play(tab: Tab) -> None:
        if (cookie := cookie_of(request)) is None:
            tab.close(refusals.NO_COOKIE)
        elif refusal := await gateway.admit(cookie, address_of(request)):
            tab.close(messages.Closing(refusal, "reload" if refusal == NEEDS_JOIN_CODE else "retry"))
        else:
            with gateway.playing(cookie, tab) as phone:
                async for ask in tab.read():
                    await phone.ask(tab, ask)

    return await _converse(request, play, is_wall=False)


@routes.get("/socket/wall")
async def _wall(request: web.Request) -> web.WebSocketResponse:
    async def watch(tab: Tab) -> None:
        with request.app[GATEWAY].watching(cookie_of(request) or new_cookie(), address_of(request), tab):
            async for ask in tab.read():
                tab.refuse(ask.id, refusals.ONLY_WATCHES)

    return await _converse(request, watch, is_wall=True)


async def _converse(
    request: web.Request, listen: Callable[[Tab], Coroutine[None, None, None]], *, is_wall: bool
) -> web.WebSocketResponse:
    # Compression would cost memory for each phone, and breaks Safari 15.0 to 15.3.
    # A message that is only somewhat too long gets a reason, and a longer one is not even read.
    socket = web.WebSocketResponse(
        timeout=_LAST_WORDS_S, compress=False, max_msg_size=4 * limits.MESSAGE_BYTES
    )
    await socket.prepare(request)
    tab = Tab(socket, (WallFeed if is_wall else Feed)(language_of(request)))
    crowding, address = request.app[CROWDING], address_of(request)
    async with asyncio.TaskGroup() as tasks:
        writing = tasks.create_task(tab.write())
        if crowding.has_room(address, is_wall=is_wall):
            with crowding.counting(address, is_wall=is_wall):
                listening = tasks.create_task(listen(tab))
                listening.add_done_callback(lambda _: tab.close())
                await tab.closing.wait()
                listening.cancel()
        else:
            tab.close(refusals.CROWDED)
        await asyncio.wait([writing], timeout=_LAST_WORDS_S)
        if writing.cancel() and request.transport:
            request.transport.abort()  # it has stopped reading, so it would never hear of a close
    await socket.close()
    return socket
