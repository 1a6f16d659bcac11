"""What announcing a hall and looking for one have in common. Both use mDNS, over IPv4."""

import logging
from typing import NamedTuple

import ifaddr

SERVICE = "_cardhall._tcp.local."

# It would log a traceback for each packet that a network which is down does not take.
logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


class Interface(NamedTuple):
    address: str
    number: int | None  # an adapter that is plugged in again gets a new one, and needs new sockets

    @property
    def is_loopback(self) -> bool:
        return self.address.startswith("127.")


def interfaces() -> set[Interface]:
    """This machine's places on its networks. Loopback is one, for a kiosk beside its dealer."""
    return {
        Interface(each.ip, adapter.index)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }


def own_addresses() -> list[str]:
    """Those at which another machine could reach this one."""
    return sorted({each.address for each in interfaces() if not each.is_loopback})
