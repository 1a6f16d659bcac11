"""Puts the site together, and serves it until it is told to stop."""

import asyncio
import errno
import logging
import signal
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from cardhall_client.web import files, health, live_pages, logo, results_pages, sockets, staff
from cardhall_client.web.crowding import CROWDING, Crowding
from cardhall_client.web.gateway import GATEWAY, Gateway
from cardhall_client.web.guard import guard
from cardhall_client.web.mistyped import mistyped
from cardhall_client.web.reach import Reach
from cardhall_client.web.staff.visit import NOTES
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.service import Service

# A new set of pages is a module with `routes`, listed here.
_PAGES = (files, health, live_pages, logo, results_pages, sockets, staff)
_IDLE_CONNECTION_S = 15
_TO_STOP_S = 4  # time enough for every socket to close


def serve(
    gateway: Gateway, reach: Reach, each_time: Callable[[], None], on_ready: Callable[[], None]
) -> None:
    """`each_time` is called a few times a second. `on_ready` waits until the dealer has answered."""
    # Windows' own kind of loop cannot wait on ZeroMQ's sockets.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(gateway, reach, each_time, on_ready))


async def _serve(
    gateway: Gateway, reach: Reach, each_time: Callable[[], None], on_ready: Callable[[], None]
) -> None:
    service, stopped, loop = Service(), asyncio.Event(), asyncio.get_running_loop()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(stopped.set))

    def tend() -> None:
        service.alive()
        each_time()

    site = await _listen(gateway, reach)
    service.ready()
    async with asyncio.TaskGroup() as tasks:
        work = [
            tasks.create_task(each)
            for each in (gateway.run(tend), gateway.uplink.publish(reach.url, on_ready))
        ]
        await stopped.wait()
        for each in work:
            each.cancel()
    await site.cleanup()


async def _listen(gateway: Gateway, reach: Reach) -> web.AppRunner:
    middlewares = [guard(reach.public_url), mistyped]
    app = web.Application(middlewares=middlewares, client_max_size=limits.WEB_FORM_BYTES)
    app[GATEWAY], app[CROWDING], app[NOTES] = gateway, Crowding(), {}
    app[logo.LOGO] = logo.KeptLogo()
    app[health.GUESTS_URL] = reach.url
    for pages in _PAGES:
        app.add_routes(pages.routes)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    site = web.AppRunner(
        app, access_log=None, shutdown_timeout=_TO_STOP_S, keepalive_timeout=_IDLE_CONNECTION_S
    )
    await site.setup()
    try:
        await web.TCPSite(
            site, reach.host, reach.port, ssl_context=reach.tls, backlog=limits.WEB_SOCKETS
        ).start()
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise UserError(f"Port {reach.port} {cause}: choose another with --port, or web_port.") from None
    reach.port = site.addresses[0][1]
    return site


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A bad request gets its 400, and must not let a guest fill the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
