"""Hashing PINs. It is slow on purpose, so it is a job: the hall asks, and hears back in a later turn."""

import hashlib
import hmac

from msgspec import Struct

from cardhall_server.model.entropy import Entropy
from cardhall_server.model.state import PinHash
from cardhall_shared import limits
from cardhall_shared.errors import Refused

_SALT_BYTES = 16


def is_pin(text: str, shortest: int) -> bool:
    return text.isascii() and text.isdigit() and shortest <= len(text) <= limits.LONGEST_PIN


def check_pin(text: str) -> None:
    if not is_pin(text, limits.SHORTEST_PIN):
        raise Refused(f"A PIN is {limits.SHORTEST_PIN} to {limits.LONGEST_PIN} digits.")


class PinHashed(Struct, frozen=True):
    job: "HashPin"
    pin: PinHash

    def matches(self, stored: PinHash) -> bool:
        return hmac.compare_digest(stored.digest, self.pin.digest)


class HashPin(Struct, frozen=True):
    kiosk_key: bytes
    pin: str
    salt: bytes

    @classmethod
    def newly_salted(cls, kiosk_key: bytes, pin: str, entropy: Entropy) -> "HashPin":
        return cls(kiosk_key, pin, entropy("salt")[:_SALT_BYTES])

    def __repr__(self) -> str:
        return "HashPin(...)"

    def run(self) -> PinHashed:
        # Stored hashes depend on these costs: 16 MB and some 40 ms.
        digest = hashlib.scrypt(self.pin.encode(), salt=self.salt, n=2**14, r=8, p=1, dklen=32)
        return PinHashed(self, PinHash(self.salt, digest))
