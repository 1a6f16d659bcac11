"""Keeps other sites out. Any page that a guest has open can send requests here, or point a name here."""

import socket
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self';"
    # Safari before 15.4 does not take 'self' to cover a socket.
    " frame-ancestors 'none'; connect-src 'self' ws://{host} wss://{host}"
)
_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


def guard(public_url: str) -> Middleware:
    """`public_url` is the address that the operator has set, if any."""
    machine = socket.gethostname().lower()
    names = {"localhost", machine, f"{machine.partition('.')[0]}.local", urlsplit(public_url).hostname}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        name, _, port = host.partition(":")
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if not name or name not in (reached_at, *names) or not (port == "" or port.isdecimal()):
            raise web.HTTPForbidden(text="This Host is not the hall's. Its operator can set web_url.")
        own = (f"http://{host}", f"https://{host}", public_url.rstrip("/").lower() or f"http://{host}")
        if request.headers.get("Origin", own[0]).lower() not in own:
            raise web.HTTPForbidden(text="This Origin is not the hall's: only its own pages may ask.")
        headers = {**_HEADERS, "Content-Security-Policy": _POLICY.format(host=host)}
        try:
            response = await handler(request)
        except web.HTTPException as raised:
            raised.headers.update(headers)
            raise
        if not response.prepared:
            response.headers.update(headers)
        return response

    return check
