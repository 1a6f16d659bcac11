"""`/` and `/wall`, and the sockets that keep them live."""

import asyncio
from collections.abc import Callable, Coroutine

from aiohttp import web

from cardhall_client.web import refusals
from cardhall_client.web.feed import Feed
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.rendering import render
from cardhall_client.web.tab import Tab
from cardhall_client.web.visitors import cookie_of, give_cookie, language_of, new_cookie
from cardhall_shared import limits

routes = web.RouteTableDef()

_LAST_WORDS_S = 2


@routes.get("/")
async def _play_page(request: web.Request) -> web.Response:
    response = render(request, "play.html")
    give_cookie(request, response, cookie_of(request) or new_cookie())
    return response


@routes.get("/wall")
async def _wall_page(request: web.Request) -> web.Response:
    response = render(request, "wall.html")
    give_cookie(request, response, cookie_of(request) or new_cookie())
    return response


@routes.get("/socket/play")
async def _play_socket(request: web.Request) -> web.WebSocketResponse:
    async def play(tab: Tab) -> None:
        if (cookie := cookie_of(request)) is None:
            tab.close(refusals.NO_COOKIE)
            return
        phone = request.app[GATEWAY].add_tab(cookie, tab)
        try:
            async for ask in tab.read():
                await phone.ask(tab, ask)
        finally:
            phone.tabs.remove(tab)

    return await _converse(request, play, is_wall=False)


@routes.get("/socket/wall")
async def _wall_socket(request: web.Request) -> web.WebSocketResponse:
    async def watch(tab: Tab) -> None:
        gateway = request.app[GATEWAY]
        gateway.add_wall(tab)
        try:
            async for ask in tab.read():
                tab.refuse(ask.id, refusals.ONLY_WATCHES)
        finally:
            gateway.walls.remove(tab)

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
    tab = Tab(socket, Feed(language_of(request), is_wall=is_wall))
    async with asyncio.TaskGroup() as tasks:
        writing, listening = tasks.create_task(tab.write()), tasks.create_task(listen(tab))
        listening.add_done_callback(lambda _: tab.close(refusals.SILENT))
        await tab.closing.wait()
        listening.cancel()
        await asyncio.wait([writing], timeout=_LAST_WORDS_S)
        if not writing.done() and request.transport:
            request.transport.abort()  # it has stopped reading, so it would never hear of a close
            writing.cancel()
    await socket.close()
    return socket
