"""`/health`, which `doctor` asks."""

from collections.abc import Callable

import msgspec
from aiohttp import web

from cardhall_client.web.gateway import GATEWAY
from cardhall_shared.web import GatewayHealth

routes = web.RouteTableDef()

GUESTS_URL = web.AppKey[Callable[[], str]]("guests_url")


@routes.get("/health")
async def _health(request: web.Request) -> web.Response:
    health = GatewayHealth(request.app[GUESTS_URL](), request.app[GATEWAY].uplink.connection.online)
    return web.json_response(body=msgspec.json.encode(health), headers={"Cache-Control": "no-store"})
