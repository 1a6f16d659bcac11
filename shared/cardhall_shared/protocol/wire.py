"""Messages to bytes and back."""

from contextlib import suppress
from typing import Any, Generic, TypeVar, cast, get_args

import msgpack
import msgspec

from cardhall_shared import limits
from cardhall_shared.mistakes import in_plain_words
from cardhall_shared.protocol.fields import Number, Role
from cardhall_shared.protocol.lenient import leave_out_unknown
from cardhall_shared.protocol.messages import Answer, FromDealer, Serial, ToDealer, Update
from cardhall_shared.protocol.rules import MORE_RULES, with_rules_split
from cardhall_shared.protocol.views import Announcement, ClockView, Own, Reaction, You
from cardhall_shared.protocol.views.turns import TurnsView
from cardhall_shared.protocol.web import GatewayView, Invitation

_T = TypeVar("_T")

# A cause may quote the message.
_LONGEST_CAUSE = 200
_NOT_UNDERSTOOD = "The dealer's answer needs a newer Cardhall on this machine."


class Malformed(Exception):
    key = ""  # of the value at fault, if one is


class UpdateHeading(msgspec.Struct, frozen=True):
    """The part of an `Update` that the link needs, and that any release can read."""

    epoch: int
    serial: Serial
    answer: Answer | None = None
    role: str = "kiosk"


class UnreadableUpdate(Malformed):
    """It shows something that this release knows nothing of."""

    def __init__(self, cause: str, heading: UpdateHeading) -> None:
        super().__init__(cause)
        self.heading = heading


# msgspec packs typed messages in one step. What a client sends is unpacked by msgpack, which takes bounds.
_pack = msgspec.msgpack.Encoder().encode


def encode(obj: object, /) -> bytes:
    return _pack(with_rules_split(obj))


class PackedUpdate(msgspec.Struct, tag="Update", omit_defaults=True, gc=False):
    """An `Update` as it is sent, around the parts that were encoded once for a whole room."""

    epoch: int
    serial: Serial
    view: msgspec.Raw
    answer: Answer | None = None
    you: You | None = None
    own: Own | None = None
    clock: ClockView | None = None
    events: msgspec.Raw | None = None
    on_wall: bool = False
    notice: str | None = None
    announcement: Announcement | None = None
    role: Role = "kiosk"
    invitation: Invitation | None = None
    gateway: GatewayView | None = None
    turns: TurnsView | None = None
    reactions: tuple[Reaction, ...] = ()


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
            mistake = in_plain_words(error)
            malformed = Malformed(str(mistake)[:_LONGEST_CAUSE])
            malformed.key = mistake.key
            raise malformed from None


decode_to_dealer = Decoder[ToDealer](ToDealer)
_from_dealer: msgspec.msgpack.Decoder[FromDealer] = msgspec.msgpack.Decoder(FromDealer)
_MORE_RULES = MORE_RULES.encode()


def decode_from_dealer(frame: bytes) -> FromDealer:
    """Leaves out of a newer dealer's update what it can, and otherwise raises `UnreadableUpdate`."""
    # The quick way would skip `more_rules`, as it does any key that a view lacks.
    if _MORE_RULES not in frame:
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            message = _from_dealer.decode(frame)
            # Nor does it look inside a review's record, which is text.
            if not (isinstance(message, Update) and message.answer and message.answer.review):
                return message
    unpacked = _unpack(frame)
    try:
        if isinstance(unpacked, dict) and unpacked.get("type") == "Update":
            return _read_leniently(unpacked)
        return cast(FromDealer, msgspec.convert(unpacked, FromDealer))
    except (msgspec.ValidationError, RecursionError) as error:
        raise Malformed(str(error)[:_LONGEST_CAUSE]) from None


def _read_leniently(update: dict[str, Any]) -> Update:
    leave_out_unknown(update, _NOT_UNDERSTOOD)
    try:
        return msgspec.convert(update, Update)
    except msgspec.ValidationError as error:
        raise UnreadableUpdate(str(error)[:_LONGEST_CAUSE], msgspec.convert(update, UpdateHeading)) from None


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
