"""The console's cookies, which only `/staff` is sent, and the proof that a form is one of its own."""

import hashlib
import hmac

from aiohttp import web

from cardhall_shared import limits

DEVICE = "cardhall_staff"  # with the gateway's secret, it gives the device's key
AT_THE_DOOR = "cardhall_door"  # while a link is being redeemed

_PATH = "/staff"


def give(request: web.Request, response: web.StreamResponse, name: str, value: str) -> None:
    """The dealer ends a device, so the cookie only has to last as long as any may."""
    kept_s = limits.LONGEST_DEVICE_DAYS * 86_400 if name == DEVICE else None
    response.set_cookie(
        name, value, path=_PATH, max_age=kept_s, httponly=True, samesite="Lax", secure=request.secure
    )


def derived(cookie: str, purpose: str) -> str:
    """In the shape of a cookie. Nobody can work it out without that one, nor that one from it."""
    return hmac.new(cookie.encode(), purpose.encode(errors="replace"), hashlib.sha256).hexdigest()[:32]


def proof_of(cookie: str) -> str:
    return derived(cookie, "form")


def check_proof(cookie: str | None, given: str) -> None:
    if cookie is None or not hmac.compare_digest(proof_of(cookie).encode(), given.encode(errors="replace")):
        raise web.HTTPForbidden(text="That form is not from this browser's console. Load the page again.")
