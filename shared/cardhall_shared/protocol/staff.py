"""Staff devices: browsers that a one-time link has let into the console, each with a key of its own."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.protocol.fields import Address, Asked, Key, Number, Text

# "night" is what the staff menu may do. "all" can also grant chips, correct results and change settings.
Rights = Literal["night", "all"]

LINK_PATH = "/staff/link/"


class MakeStaffLink(Asked, frozen=True):
    """The answer's `code` is the link. What is left out is the usual for whoever asks."""

    rights: Rights | None = None
    hours: Annotated[int, Meta(ge=1, le=24 * limits.LONGEST_DEVICE_DAYS)] | None = None  # that a device lasts


class RedeemStaffLink(Asked, frozen=True):
    """For a gateway. It makes the key a staff device's. `code` is the last part of the link."""

    code: Text
    key: Key
    address: Address
    name: Text = ""


class RevokeDevice(Asked, frozen=True):
    name: Text


class Token(Struct, frozen=True):
    """Names one order of a staff device, which then takes effect once, whatever link or epoch brings it."""

    since: tuple[Number, Number]  # the serial of an update that came before the order was first sent
    id: Annotated[str, Meta(max_length=32)]


class DeviceStatus(Struct, frozen=True):
    name: str
    rights: Rights
    online: bool
    address: str
    made_by: str
    left_seconds: int


class DeviceKey(Struct, frozen=True):
    """What its gateway is told of a staff device."""

    key: bytes
    name: str
    rights: Rights


AboutDevices = MakeStaffLink | RevokeDevice
