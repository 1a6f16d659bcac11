"""Where the gateway listens, and the address that guests are given."""

import ssl
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

import ifaddr

from cardhall_shared.errors import UserError

# Containers, virtual machines and VPNs have addresses that no guest can reach.
_VIRTUAL = (
    "br-",
    "docker",
    "lxc",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
    "zt",
)


@dataclass
class Reach:
    port: int
    lan: bool
    public_url: str  # the operator's, if any
    tls: ssl.SSLContext | None

    @property
    def host(self) -> str:
        return "0.0.0.0" if self.lan else "127.0.0.1"

    def url(self) -> str:
        """Worked out afresh, as the network may come up late or change."""
        host = guests_address() if self.lan else self.host
        return self.public_url or f"{'https' if self.tls else 'http'}://{host}:{self.port}"


def guests_address() -> str:
    """A real adapter's, best on a private network, and then best on Wi-Fi."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual, is_wifi = name.startswith(_VIRTUAL) or "virtual" in name, name.startswith(("wl", "wi"))
        for each in adapter.ips:
            if isinstance(each.ip, str):
                ip = ip_address(each.ip)
                found.append((ip.is_loopback, is_virtual, ip.is_link_local, ip.is_global, not is_wifi, ip))
    return str(min(found)[-1]) if found else "127.0.0.1"


def read_certificate(certificate: Path, key: Path | None) -> ssl.SSLContext:
    def refuse_passphrase() -> NoReturn:
        raise UserError(f"The key in {key or certificate} has a passphrase: save it without one.")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, refuse_passphrase)
    except ssl.SSLError:
        files = f"{certificate} and {key}" if key else certificate
        raise UserError(f"There is no certificate with its key in {files}: give both, as PEM.") from None
    except OSError as error:
        files = f"{certificate} or {key}" if key else certificate
        raise UserError(f"Cannot read {files} ({error.strerror}): check the path and its owner.") from None
    return context
