"""Slows the guessing of PINs.

An account's wait is always far shorter than a kiosk's. So a prankster at one kiosk leaves an account open to
its owner most of the time.
"""

from collections.abc import Hashable

from msgspec import Struct

from cardhall_shared.errors import Refused

_FREE_GUESSES = 3
_FIRST_WAIT_MS = 2000
_FORGET_AFTER_MS = 10 * 60_000

_LONGEST_KIOSK_WAIT_MS = 60_000
_LONGEST_ACCOUNT_WAIT_MS = 10_000


class _Guesses(Struct, frozen=True):
    count: int = 0
    last_ms: int = 0
    before_last_ms: int = 0


class _Brake:
    def __init__(self, longest_wait_ms: int) -> None:
        self._longest_wait_ms = longest_wait_ms
        self._guesses: dict[Hashable, _Guesses] = {}

    def holds(self, who: Hashable, now_ms: int) -> bool:
        guesses = self._guesses.get(who, _Guesses())
        if guesses.count < _FREE_GUESSES:
            return False
        wait_ms = min(_FIRST_WAIT_MS << min(guesses.count - _FREE_GUESSES, 10), self._longest_wait_ms)
        return now_ms < guesses.last_ms + wait_ms

    def count_guess(self, who: Hashable, now_ms: int) -> None:
        """Counted before it is checked, so that guesses sent together are slowed too."""
        recent = self._guesses.items()
        self._guesses = {key: each for key, each in recent if now_ms - each.last_ms < _FORGET_AFTER_MS}
        so_far = self._guesses.get(who, _Guesses())
        self._guesses[who] = _Guesses(so_far.count + 1, now_ms, so_far.last_ms)

    def forgive_guess(self, who: Hashable) -> None:
        """Only that one guess, or a guesser could clear the count with an account of their own."""
        if guesses := self._guesses.get(who):
            self._guesses[who] = _Guesses(guesses.count - 1, guesses.before_last_ms)


class PinThrottle:
    def __init__(self) -> None:
        self._kiosks = _Brake(_LONGEST_KIOSK_WAIT_MS)
        self._accounts = _Brake(_LONGEST_ACCOUNT_WAIT_MS)

    def take_guess(self, kiosk: bytes, account: Hashable, now_ms: int) -> None:
        if self._kiosks.holds(kiosk, now_ms) or self._accounts.holds(account, now_ms):
            raise Refused("Too many wrong PINs. Wait a little and try again.")
        self._kiosks.count_guess(kiosk, now_ms)
        self._accounts.count_guess(account, now_ms)

    def forgive_guess(self, kiosk: bytes, account: Hashable) -> None:
        self._kiosks.forgive_guess(kiosk)
        self._accounts.forgive_guess(account)
