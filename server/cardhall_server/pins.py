"""Hashing PINs. It is slow on purpose, so it is an errand: the hall asks, and hears back in a later turn."""

import hashlib

from msgspec import Struct

from cardhall_server.state import PinHash


class PinHashed(Struct, frozen=True):
    errand: "HashPin"
    pin: PinHash


class HashPin(Struct, frozen=True):
    kiosk_key: bytes
    pin: str
    salt: bytes

    def __repr__(self) -> str:
        return "HashPin(...)"

    def run(self) -> PinHashed:
        # Stored hashes depend on these costs: 16 MB and some 40 ms.
        digest = hashlib.scrypt(self.pin.encode(), salt=self.salt, n=2**14, r=8, p=1, dklen=32)
        return PinHashed(self, PinHash(self.salt, digest))
