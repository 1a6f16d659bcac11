"""`/`, with its join code, and `/wall`."""

from aiohttp import web

from cardhall_client.web import refusals
from cardhall_client.web.crowding import CROWDING
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.rendering import render
from cardhall_client.web.visitors import (
    address_of,
    cookie_of,
    give_cookie,
    is_loopback,
    language_of,
    new_cookie,
)
from cardhall_shared.protocol.web import JOIN_CODE_LETTERS, NEEDS_JOIN_CODE, WRONG_JOIN_CODE

routes = web.RouteTableDef()

_LONGEST_CODE = 40


@routes.get("/")
async def _play(request: web.Request) -> web.Response:
    cookie, address = cookie_of(request) or new_cookie(), address_of(request)
    code = request.query.get("join", "")[:_LONGEST_CODE]
    if is_loopback(address):
        refusal = None  # its socket will be let in
    elif request.app[CROWDING].may_knock(address):
        refusal = await request.app[GATEWAY].admit(cookie, address, code)
    else:
        refusal = refusals.CROWDED.reason
    if refusal:
        response = _turned_away(request, refusal, code)
    elif code:
        # Or a phone that staff have removed would join again by reloading.
        response = web.Response(status=303, headers={"Location": "/"})
        if "language" in request.query:
            response.set_cookie("language", language_of(request), samesite="Lax")
    else:
        response = render(request, "play.html")
    give_cookie(request, response, cookie)
    return response


@routes.get("/wall")
async def _wall(request: web.Request) -> web.Response:
    response = render(request, "wall.html")
    give_cookie(request, response, cookie_of(request) or new_cookie())
    return response


def _turned_away(request: web.Request, refusal: str, code: str) -> web.Response:
    will_pass = refusal in (refusals.NOT_ANSWERING, refusals.CROWDED.reason)
    return render(
        request,
        "join.html",
        refusal=refusal,
        is_asking=refusal in (NEEDS_JOIN_CODE, WRONG_JOIN_CODE),
        will_pass=will_pass,
        code=code,
        letters=JOIN_CODE_LETTERS,
    )
