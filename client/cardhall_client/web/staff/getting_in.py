"""Redeeming a one-time link, which makes this browser a staff device."""

from aiohttp import web

from cardhall_client.web import refusals
from cardhall_client.web.crowding import CROWDING
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.rendering import render
from cardhall_client.web.staff import cookies
from cardhall_client.web.staff.visit import text_fields
from cardhall_client.web.visitors import address_of, cookie_of, new_cookie
from cardhall_shared import limits
from cardhall_shared.protocol.staff import LINK_PATH, RedeemStaffLink

routes = web.RouteTableDef()

_LINK = LINK_PATH + "{code:[0-9a-f]{32}}"


@routes.get(_LINK)
async def _door(request: web.Request) -> web.Response:
    """It uses nothing up, as cameras and chat apps fetch a link to preview it."""
    return _form(request, cookie_of(request, cookies.AT_THE_DOOR) or new_cookie())


@routes.post(_LINK)
async def _redeem(request: web.Request) -> web.Response:
    gateway, address, code = request.app[GATEWAY], address_of(request), request.match_info["code"]
    form, at_the_door = await text_fields(request), cookie_of(request, cookies.AT_THE_DOOR)
    cookies.check_proof(at_the_door, form.get("proof", ""))
    assert at_the_door is not None
    name = form.get("name", "").encode(errors="replace").decode()[: 2 * limits.NAME_LETTERS]
    # A double tap comes to the same key, and a cookie that someone planted does not give it away.
    cookie = cookies.derived(at_the_door, f"link {code}")
    if not request.app[CROWDING].may_knock(address):
        return _form(request, at_the_door, name, refusals.CROWDED.reason)
    await gateway.uplink.come_up()
    redeem = RedeemStaffLink(code, gateway.staff.keys_of(cookie).public, address, name)
    if refusal := (await gateway.uplink.ask_in_turn(redeem)).refusal:
        return _form(request, at_the_door, name, refusal)
    response = web.Response(status=303, headers={"Location": "/staff"})
    cookies.give(request, response, cookies.DEVICE, cookie)
    return response


def _form(request: web.Request, at_the_door: str, name: str = "", refusal: str = "") -> web.Response:
    proof, letters = cookies.proof_of(at_the_door), limits.NAME_LETTERS
    response = render(request, "staff/door.html", proof=proof, name=name, refusal=refusal, letters=letters)
    cookies.give(request, response, cookies.AT_THE_DOOR, at_the_door)
    return response
