"""The hall's one source of chance."""

from collections.abc import Callable

# Returns 32 random bytes. It is told what they are for, so that a test can hold one kind fixed.
Entropy = Callable[[str], bytes]
