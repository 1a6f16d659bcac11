"""What a request says of who sent it."""

import re
import secrets
from ipaddress import ip_address

from aiohttp import web
from babel import negotiate_locale

from cardhall_client.text.languages import LANGUAGES

_COOKIE = "cardhall"
_COOKIE_KEPT_S = 365 * 86_400


def cookie_of(request: web.Request, name: str = _COOKIE) -> str | None:
    """With the gateway's secret, it gives the browser's key."""
    cookie = request.cookies.get(name, "")
    return cookie if re.fullmatch("[0-9a-f]{32}", cookie) else None


def new_cookie() -> str:
    return secrets.token_hex(16)


def give_cookie(request: web.Request, response: web.StreamResponse, cookie: str) -> None:
    # Not "Strict": a browser sent here by a link would seem new, and lose its seat.
    response.set_cookie(
        _COOKIE, cookie, max_age=_COOKIE_KEPT_S, httponly=True, samesite="Lax", secure=request.secure
    )


def language_of(request: web.Request) -> str:
    accepted = re.findall(r"(?:^|,)\s*([a-zA-Z]{2})\b", request.headers.get("Accept-Language", ""))
    wanted = [request.query.get("language", ""), request.cookies.get("language", ""), *accepted]
    return negotiate_locale([each.lower()[:2] for each in wanted], LANGUAGES, aliases={}) or "en"


def address_of(request: web.Request) -> str:
    """A proxy on this machine is believed, so that its guests do not all pass for the operator."""
    peer = request.remote or "0.0.0.0"
    forwarded = request.headers.getall("X-Forwarded-For", None)
    if not forwarded or not is_loopback(peer):
        return peer
    try:
        return str(ip_address(forwarded[-1].rpartition(",")[2].strip()))
    except ValueError:
        return "0.0.0.0"


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback
