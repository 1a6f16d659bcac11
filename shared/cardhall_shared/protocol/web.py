"""What a gateway asks and is told. It lets browsers in, and each is then a client with a key of its own."""

from typing import Annotated

from msgspec import Meta, Struct

from cardhall_shared.protocol.fields import Address, Asked, Key, Text
from cardhall_shared.protocol.staff import DeviceKey, RedeemStaffLink

JOIN_CODE_LETTERS = 5
MOVE_CODE_DIGITS = 6

# Refusals of `AdmitPhone` that a gateway acts on. After the first two, it asks for the code.
NEEDS_JOIN_CODE = "Type the join code that the hall's screens are showing."
WRONG_JOIN_CODE = "That is not today's join code. Check it on the hall's screens."
PHONES_ARE_OFF = "Phones are turned off just now. You can play at a kiosk."
# The reason in the final `Rejected` that a phone gets as the dealer forgets it.
PHONE_REMOVED = "This phone is no longer in the hall."

# Screens and terminals show it, so it can hold nothing that they would obey.
Url = Annotated[str, Meta(pattern=r"\Ahttps?://[0-9A-Za-z.:\[\]-]{1,80}\Z")]


class PublishAddress(Asked, frozen=True):
    """Where phones can reach this gateway, with no path."""

    url: Url


class AdmitPhone(Asked, frozen=True):
    """Makes the key a phone's. One that already is, or whose IP address is loopback, needs no join code."""

    key: Key
    address: Address
    code: Text = ""


class OfferWall(Asked, frozen=True):
    """The answer has a code for the browser to show. `ApproveKiosk` with it makes the key a wall's."""

    key: Key
    address: Address


class Invitation(Struct, frozen=True):
    """How to join on a phone."""

    url: str
    code: str

    @property
    def link(self) -> str:
        """For a code to scan."""
        return f"{self.url}/?join={self.code}"

    @property
    def is_local(self) -> bool:
        return is_local(self.url)


def is_local(url: str) -> bool:
    """Only a browser on the gateway's own machine could use it."""
    return url.partition("://")[2].startswith(("127.", "localhost", "[::1]"))


class GatewayView(Struct, frozen=True):
    """For the gateway itself, and not for its browsers."""

    phones_on: bool
    walls: tuple[bytes, ...]  # the keys of its browsers that staff have approved
    devices: tuple[DeviceKey, ...] = ()


ForGateways = PublishAddress | AdmitPhone | OfferWall | RedeemStaffLink
