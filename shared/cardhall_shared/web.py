"""What the commands that start a gateway have in common."""

import re
import socket
from importlib.util import find_spec

from msgspec import Struct

from cardhall_shared.errors import UserError
from cardhall_shared.protocol.messages import DEFAULT_PORT

PORTS_ABOVE_DEALER = 2  # pairing has the one between
DEFAULT_WEB_PORT = DEFAULT_PORT + PORTS_ABOVE_DEALER

_URL = re.compile(r"(?:(https?)://)?([a-z0-9][a-z0-9.-]{0,70})(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": 80, "https": 443}


class GatewayHealth(Struct, frozen=True):
    url: str  # that guests are given
    is_linked: bool  # to the dealer


def has_web_extra() -> bool:
    return all(map(find_spec, ("aiohttp", "babel", "jinja2", "segno")))


def check_web_extra() -> None:
    if not has_web_extra():
        raise UserError(
            'This install has no gateway: install Cardhall with its web extra, as in `pip install ".[web]"`.'
        )


def read_url(text: str, *, has_certificate: bool) -> str:
    """As a browser would give it for an origin. Raises `ValueError`."""
    found = _URL.fullmatch(text.strip().lower())
    if not found or not 0 < int(found[3] or 1) < 65536:
        raise ValueError(
            f'{text!r} is not an address with no path; write one such as "http://192.168.1.20:7423"'
        )
    scheme = found[1] or ("https" if has_certificate else "http")
    port = int(found[3] or _USUAL_PORTS[scheme])
    return f"{scheme}://{found[2]}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")


def free_port() -> int:
    """Chosen by a gateway's parent, so that open pages find it in the same place after a restart."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
