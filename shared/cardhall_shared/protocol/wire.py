"""Messages to bytes and back."""

from typing import Any, TypeVar, cast

import msgpack
import msgspec

from cardhall_shared import limits
from cardhall_shared.protocol.messages import FromDealer, ToDealer

_T = TypeVar("_T")


class Malformed(Exception):
    pass


def encode(message: object) -> bytes:
    return msgpack.packb(msgspec.to_builtins(message, builtin_types=(bytes,)))


def encode_update(packed_view: bytes, **fields: object) -> bytes:
    """An `Update` around a view that was encoded once for its whole room. Empty fields are left out."""
    present = {name: value for name, value in fields.items() if value}
    packed = encode({"type": "Update", **present})
    # A small msgpack map begins with one byte that counts its keys, so a key can be added at the end.
    return b"".join((bytes([packed[0] + 1]), packed[1:], _VIEW_KEY, packed_view))


_VIEW_KEY = encode("view")


def unpack_small(frame: bytes) -> object:
    """For bytes from someone who is not trusted."""
    if len(frame) > limits.MESSAGE_BYTES:
        raise Malformed(f"it is over {limits.MESSAGE_BYTES} bytes")
    return _unpack(frame, max_array_len=limits.MESSAGE_ITEMS, max_map_len=limits.MESSAGE_ITEMS)


def convert(unpacked: object, kind: type[_T]) -> _T:
    try:
        return msgspec.convert(unpacked, kind, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise Malformed(str(error)) from None


def decode_to_dealer(frame: bytes) -> ToDealer:
    return convert(unpack_small(frame), cast("type[ToDealer]", ToDealer))


def decode_from_dealer(frame: bytes) -> FromDealer:
    return convert(_unpack(frame), cast("type[FromDealer]", FromDealer))


def _unpack(frame: bytes, **bounds: Any) -> object:
    try:
        return msgpack.unpackb(frame, **bounds)
    except (ValueError, TypeError, RecursionError, msgpack.UnpackException):
        raise Malformed("it is not one small msgpack value") from None
