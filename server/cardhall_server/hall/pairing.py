"""The dealer's side of pairing. Requests live in memory only: a kiosk whose request is lost asks again."""

from collections.abc import Callable

from msgspec import Struct

from cardhall_server.model.entropy import Entropy
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.pairing import Challenge, Offer, Reveal, Verdict, commit_to, short_code


class _Pending(Struct):
    offer: Offer
    challenge: Challenge
    expires_ms: int
    address: str
    code: str | None = None


class Pairings:
    def __init__(self, dealer_key: bytes, entropy: Entropy) -> None:
        self._dealer_key = dealer_key
        self._entropy = entropy
        self._pending: dict[bytes, _Pending] = {}  # by commitment

    def reply(
        self, now_ms: int, message: Offer | Reveal, is_trusted: Callable[[bytes], bool], address: str = ""
    ) -> Challenge | Verdict:
        """An `address` may hold only a few of the places."""
        self._expire(now_ms)
        if isinstance(message, Offer):
            if message.commitment not in self._pending and not self._has_room_for(address):
                self._forget_approved(is_trusted)
            return self._challenge(now_ms, message, address)
        commitment = commit_to(message.nonce)
        if (pending := self._pending.get(commitment)) is None:
            return Verdict(commitment, "expired")
        pending.code = short_code(pending.offer.kiosk_key, message.nonce, pending.challenge)
        return Verdict(commitment, "approved" if is_trusted(pending.offer.kiosk_key) else "pending")

    def offers(self, now_ms: int) -> list[Offer]:
        """Those that are showing a code."""
        self._expire(now_ms)
        return [pending.offer for pending in self._pending.values() if pending.code]

    def offer_showing(self, now_ms: int, typed_code: str) -> Offer:
        self._expire(now_ms)
        code = "".join(filter(str.isdigit, typed_code))
        offers = [pending.offer for pending in self._pending.values() if pending.code == code]
        if len(offers) != 1:
            raise Refused("No one kiosk is showing that code. Check the code on its screen.")
        return offers[0]

    def _challenge(self, now_ms: int, offer: Offer, address: str) -> Challenge | Verdict:
        if offer.commitment not in self._pending:
            if not self._has_room_for(address):
                return Verdict(offer.commitment, "busy")
            challenge = Challenge(offer.commitment, self._dealer_key, self._entropy("pairing"))
            self._pending[offer.commitment] = _Pending(offer, challenge, now_ms + limits.PAIRING_MS, address)
        return self._pending[offer.commitment].challenge

    def _forget_approved(self, is_trusted: Callable[[bytes], bool]) -> None:
        """A kiosk that missed its verdict starts again, and is approved at once."""
        self._pending = {
            key: each
            for key, each in self._pending.items()
            if not (each.code and is_trusted(each.offer.kiosk_key))
        }

    def _has_room_for(self, address: str) -> bool:
        held = sum(each.address == address for each in self._pending.values()) if address else 0
        return len(self._pending) < limits.PENDING_PAIRINGS and held < limits.PAIRINGS_PER_ADDRESS

    def _expire(self, now_ms: int) -> None:
        self._pending = {key: each for key, each in self._pending.items() if each.expires_ms > now_ms}
