"""Helps whoever typed an address that leads to no page, as is easy with a television's remote."""

from aiohttp import web
from aiohttp.typedefs import Handler

from cardhall_client.web.rendering import render

_TYPED = ("wall", "results", "staff")


@web.middleware
async def mistyped(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not isinstance(request.match_info.http_exception, web.HTTPNotFound):
        return await handler(request)
    if (meant := request.path.strip("/. ").lower()) in _TYPED:
        raise web.HTTPSeeOther(request.rel_url.with_path(f"/{meant}", keep_query=True))
    return render(request, "not_found.html", status=404)
