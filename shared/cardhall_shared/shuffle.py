"""The hall's one shuffle: a fixed procedure from a 256-bit seed, which anyone can repeat.

docs/records.md defines it. Stored seeds and published proofs depend on every detail, so it never changes.
"""

import hashlib
import struct
from collections.abc import Iterator, Sequence
from itertools import count

from cardhall_shared.cards import Card

SEED_BYTES = 32
_WORD_RANGE = 2**32


def commitment(seed: bytes) -> str:
    """Published before play: it binds the dealer to the seed and tells nothing of it."""
    return hashlib.sha256(b"cardhall-commitment" + seed).hexdigest()


def shuffled(cards: Sequence[Card], seed: bytes, *, reshuffle: int = 0) -> tuple[Card, ...]:
    """Fisher-Yates. `reshuffle` numbers the later shuffles that one seed may have to serve."""
    words = _words(seed, reshuffle)
    deck = list(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = _below(last + 1, words)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def _words(seed: bytes, reshuffle: int) -> Iterator[int]:
    for block in count():
        digest = hashlib.sha256(b"cardhall-shuffle" + seed + struct.pack(">II", reshuffle, block)).digest()
        yield from struct.unpack(">8I", digest)


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour small results.
    limit = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound
