"""Messages to bytes and back."""

from typing import Any, Generic, TypeVar, get_args

import msgpack
import msgspec

from cardhall_shared import limits
from cardhall_shared.protocol.fields import Number, Role
from cardhall_shared.protocol.messages import Answer, FromDealer, Serial, ToDealer
from cardhall_shared.protocol.views import Announcement, ClockView, Own

_T = TypeVar("_T")

# A cause may quote the message.
_LONGEST_CAUSE = 200


class Malformed(Exception):
    pass


# msgspec packs typed messages in one step. What a client sends is unpacked by msgpack, which takes bounds.
encode = msgspec.msgpack.Encoder().encode


class PackedUpdate(msgspec.Struct, tag="Update", omit_defaults=True, gc=False):
    """An `Update` as it is sent, around the parts that were encoded once for a whole room."""

    epoch: int
    serial: Serial
    view: msgspec.Raw
    answer: Answer | None = None
    you: msgspec.Raw | None = None
    own: Own | None = None
    clock: ClockView | None = None
    events: msgspec.Raw | None = None
    on_wall: bool = False
    notice: str | None = None
    announcement: Announcement | None = None
    role: Role = "kiosk"


class Decoder(Generic[_T]):
    """Reads any one of a union of message types. Only a small message will do."""

    def __init__(self, union: object) -> None:
        # msgspec would inspect a union afresh for each message, at 25 times the cost.
        self._kinds: dict[str, type[_T]] = {kind.__name__: kind for kind in get_args(union)}

    def __call__(self, frame: bytes) -> _T:
        unpacked = _unpack_small(frame)
        name = unpacked.get("type") if isinstance(unpacked, dict) else None
        if not isinstance(name, str) or name not in self._kinds:
            raise Malformed("it is not a map with a known `type`")
        try:
            return msgspec.convert(unpacked, self._kinds[name], builtin_types=(bytes,))
        except msgspec.ValidationError as error:
            raise Malformed(str(error)[:_LONGEST_CAUSE]) from None


decode_to_dealer = Decoder[ToDealer](ToDealer)
_from_dealer: msgspec.msgpack.Decoder[FromDealer] = msgspec.msgpack.Decoder(FromDealer)


def decode_from_dealer(frame: bytes) -> FromDealer:
    try:
        return _from_dealer.decode(frame)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(str(error)[:_LONGEST_CAUSE]) from None


def request_number(frame: bytes) -> tuple[int, int] | None:
    """The epoch and number of a request, even if the rest of it is malformed."""
    try:
        envelope = msgspec.convert(_unpack(frame), _Envelope)
    except (Malformed, msgspec.ValidationError):
        return None
    return envelope.epoch, envelope.number


class _Envelope(msgspec.Struct):
    epoch: Number
    number: Number


def _unpack_small(frame: bytes) -> object:
    if len(frame) > limits.MESSAGE_BYTES:
        raise Malformed(f"it is over {limits.MESSAGE_BYTES} bytes")
    return _unpack(frame, max_array_len=limits.MESSAGE_ITEMS, max_map_len=limits.MESSAGE_ITEMS)


def _unpack(frame: bytes, **bounds: Any) -> object:
    try:
        return msgpack.unpackb(frame, **bounds)
    except (ValueError, TypeError, RecursionError, msgpack.UnpackException):
        raise Malformed("it is not one small msgpack value") from None
