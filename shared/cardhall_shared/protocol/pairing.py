"""Pairing: how a kiosk on another machine and the dealer learn each other's keys.

This is the one exchange without CURVE, which cannot start until the kiosk knows the dealer's key. The kiosk
commits to a nonce, the dealer sends its own, and the kiosk reveals. Both then work out a short code, which
the operator reads off the kiosk and gives to the dealer. The commitment leaves a go-between one blind guess
at the code for each try.
"""

import hashlib
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared.protocol.wire import Decoder

Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]

# The reason in the `Rejected` that a revoked kiosk gets. It comes under CURVE, so only the dealer can say it.
REVOKED = "This kiosk was revoked."


class _Message(Struct, frozen=True, tag=True):
    pass


class Offer(_Message, frozen=True):
    kiosk_key: Bytes32
    commitment: Bytes32
    role: Literal["kiosk", "wall", "gateway"]


class Challenge(_Message, frozen=True):
    commitment: Bytes32
    dealer_key: Bytes32
    nonce: Bytes32


class Reveal(_Message, frozen=True):
    """Repeated until the verdict is no longer `pending`."""

    nonce: Bytes32


class Verdict(_Message, frozen=True):
    commitment: Bytes32
    state: Literal["pending", "approved", "expired", "busy"]


decode_from_kiosk = Decoder[Offer | Reveal](Offer | Reveal)
decode_to_kiosk = Decoder[Challenge | Verdict](Challenge | Verdict)


def pairing_port(dealer_port: int) -> int:
    return dealer_port + 1


def commit_to(nonce: bytes) -> bytes:
    return hashlib.sha256(b"cardhall-pairing-nonce" + nonce).digest()


def short_code(kiosk_key: bytes, kiosk_nonce: bytes, challenge: Challenge) -> str:
    exchanged = kiosk_key + challenge.dealer_key + kiosk_nonce + challenge.nonce
    digest = hashlib.sha256(b"cardhall-pairing-code" + exchanged).digest()
    return f"{int.from_bytes(digest) % 1_000_000:06}"
