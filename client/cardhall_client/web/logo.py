"""Serves the venue's logo, which it fetches from the dealer once."""

import asyncio

from aiohttp import web

from cardhall_client.web.gateway import GATEWAY, Gateway
from cardhall_shared.protocol.settings import Logo, ReadLogo

routes = web.RouteTableDef()

_PATIENCE_S = 8


class KeptLogo:
    def __init__(self) -> None:
        self._logo: Logo | None = None
        self._fetching = asyncio.Lock()  # every page asks at once when it changes

    async def named(self, name: str, gateway: Gateway) -> bytes | None:
        async with asyncio.timeout(_PATIENCE_S), self._fetching:
            if not (self._logo and self._logo.name == name) and gateway.venue and gateway.venue.logo == name:
                found = (await gateway.uplink.ask_in_turn(ReadLogo())).report
                self._logo = found if isinstance(found, Logo) else None
        return self._logo.data if self._logo and self._logo.name == name else None


LOGO = web.AppKey("logo", KeptLogo)


@routes.get("/logo/{name}")
async def _logo(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    try:
        data = await request.app[LOGO].named(name, request.app[GATEWAY])
    except TimeoutError:
        raise web.HTTPServiceUnavailable from None
    if data is None:
        raise web.HTTPNotFound
    kind = "image/png" if name.endswith(".png") else "image/jpeg"
    return web.Response(
        body=data, content_type=kind, headers={"Cache-Control": "max-age=31536000, immutable"}
    )
