"""Puts the site together, and serves it until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable

from aiohttp import web

from cardhall_client.web import files, live_pages
from cardhall_client.web.gateway import GATEWAY, Gateway
from cardhall_client.web.guard import guard
from cardhall_shared import limits
from cardhall_shared.errors import UserError

# A new set of pages is a module with `routes`, listed here.
_PAGES = (files, live_pages)


async def serve(gateway: Gateway, host: str, port: int, on_ready: Callable[[str], None]) -> None:
    app = web.Application(middlewares=[guard("")], client_max_size=limits.WEB_FORM_BYTES)
    app[GATEWAY] = gateway
    for pages in _PAGES:
        app.add_routes(pages.routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=limits.WEB_SOCKETS).start()
    except OSError as error:
        raise UserError(
            f"Port {port} cannot be used ({error.strerror}): choose another with --port."
        ) from None
    loop, running = asyncio.get_running_loop(), asyncio.create_task(gateway.run())
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(running.cancel))
    await gateway.link.come_up()
    on_ready(f"http://{host}:{runner.addresses[0][1]}/")
    await asyncio.wait([running])
    await runner.cleanup()
    if not running.cancelled():
        running.result()
