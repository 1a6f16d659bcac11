"""A dealer's address, which is always written HOST:PORT once it has been read."""

import re

from cardhall_shared.protocol.messages import DEFAULT_PORT


def read_address(text: str) -> str | None:
    """None if it is not one. The port may be left out."""
    found = re.fullmatch(r"([A-Za-z0-9][\w.-]{0,252})(?::([0-9]{1,5}))?", text.strip(), re.ASCII)
    port = int(found[2] or DEFAULT_PORT) if found else 0
    if not found or not 0 < port < 65535:
        return None
    host = found[1].lower()
    if re.fullmatch(r"[0-9.]+", host):
        parts = host.split(".")
        if len(parts) != 4 or not all(part and int(part) < 256 for part in parts):
            return None
        # Routers print 192.168.001.020, whose zeros the system would take for octal.
        host = ".".join(str(int(part)) for part in parts)
    return f"{host}:{port}"


def split(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    return host, int(port)


def is_loopback(address: str) -> bool:
    return address.startswith(("127.", "localhost:"))


def as_typed(address: str) -> str:
    return address.removesuffix(f":{DEFAULT_PORT}")
