"""Keeps a staff device's order from taking effect twice.

A restart of the gateway starts new epochs, so request numbers cannot tell a form that is sent again. The
tokens of a device's latest orders are stored with their effects. One that is too old to tell is refused.
"""

from msgspec.structs import replace

from cardhall_server.model.state import Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.staff import Token


def was_carried_out(kiosk: Kiosk, token: Token | None) -> bool:
    if kiosk.device is None or token is None:
        return False
    if token in kiosk.device.tokens:
        return True
    if token.since <= kiosk.device.forgotten_to:
        raise Refused("That page was out of date, so nothing was done. Please try again.")
    return False


def note_carried_out(kiosk: Kiosk, token: Token | None) -> None:
    if (device := kiosk.device) and token:
        tokens = (*device.tokens, token)
        dropped = [each.since for each in tokens[: -limits.KEPT_ORDER_TOKENS]]
        forgotten_to = max([device.forgotten_to, *dropped])
        kiosk.device = replace(device, tokens=tokens[-limits.KEPT_ORDER_TOKENS :], forgotten_to=forgotten_to)
