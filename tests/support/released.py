"""Reads a dealer's message as release 0.1.0 does. Its kiosks drop in silence what they cannot decode."""

import msgspec

from tests.fixtures.released_wire import FromDealer

_decoder = msgspec.msgpack.Decoder(FromDealer)


class WouldBeDropped(AssertionError):
    """A message may gain keys, outside `rules`, but no new view, event or value of a closed list."""


def read_as_released(frame):
    try:
        return _decoder.decode(frame)
    except msgspec.DecodeError as error:
        raise WouldBeDropped(f"A released kiosk would drop this message: {error}") from None
