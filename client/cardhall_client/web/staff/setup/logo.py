"""Takes the venue's logo from a browser, and passes it to the dealer in pieces."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler

from cardhall_client.text.words import _
from cardhall_client.web.staff.setup.reading import HOME, read_settings
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared import limits, logos
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.settings import ChangeSetting, SetLogo

routes = web.RouteTableDef()

_PATH = f"{HOME}/logo"
_one_at_a_time = asyncio.Lock()  # or the pieces of a double tap would be mixed


@page(routes.get(_PATH))
async def _logo(visit: Visit) -> web.Response:
    mistake = _(logos.TOO_LARGE) if "too-large" in visit.request.query else ""
    return await _shown(visit, mistake)


def _upload_route(handler: Handler) -> Handler:
    """A file that is far too large is given up on while it is still arriving."""

    @routes.post(_PATH)
    async def bounded(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.HTTPRequestEntityTooLarge:
            raise web.HTTPSeeOther(f"{_PATH}?too-large") from None

    return bounded


@page(_upload_route, limits.LOGO_BYTES + limits.WEB_FORM_BYTES)
async def _upload(visit: Visit) -> web.Response:
    if not isinstance(sent := (await visit.request.post()).get("picture"), web.FileField):
        return await _shown(visit, _("Choose a picture first."))
    try:
        name = logos.logo_name(data := sent.file.read())
    except Refused as refused:
        return await _shown(visit, _(refused.reason))
    async with _one_at_a_time:
        for piece in logos.pieces_of(data):
            await visit.ask(piece)
        await visit.give(SetLogo(name, visit.text("revision")))
    return visit.done(_("The screens show the new logo."), to=_PATH)


@page(routes.post(f"{_PATH}/remove"))
async def _remove(visit: Visit) -> web.Response:
    await visit.give(ChangeSetting("logo", "null", visit.text("revision")))
    return visit.done(_("It is removed."), to=_PATH)


async def _shown(visit: Visit, mistake: str) -> web.Response:
    file, hall = await read_settings(visit)
    return visit.render("staff/setup/logo.html", file=file, hall=hall, mistake=mistake, limits=limits)
