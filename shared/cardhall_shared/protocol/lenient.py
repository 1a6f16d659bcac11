"""Making the most of an update from a newer dealer, by leaving out what a screen can do without.

Nothing is guessed: a view with an unknown phase or format stays unreadable, and the screen says so.
"""

from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import Preferences
from cardhall_shared.protocol.messages import Answer, Update
from cardhall_shared.protocol.rules import fits, join_rules
from cardhall_shared.records.record import Record

# Each list in these is of things that stand alone, as a table's cards and seats do not.
_LISTINGS: dict[str, type[Struct]] = {"LobbyView": views.LobbyView, "StatusView": views.StatusView}


def leave_out_unknown(update: dict[str, Any], refusal: str) -> None:
    """In place, on an update as msgpack unpacks it. An answer that cannot be read becomes this refusal."""
    join_rules(update)
    _thin_lists(update, Update)
    if not fits(update.get("announcement"), views.Announcement):
        update["announcement"] = None
    match update:
        case {"view": {"type": str(kind)} as view} if kind in _LISTINGS:
            _thin_lists(view, _LISTINGS[kind])
    match update:
        case {"you": {"preferences": dict(chosen)} as you}:
            you["preferences"] = {key: each for key, each in chosen.items() if fits({key: each}, Preferences)}
            if not fits(you.get("missed"), views.Missed):
                you["missed"] = None
    match update:
        case {"answer": {"number": number} as answer} if not _is_readable(answer):
            update["answer"] = {"number": number, "refusal": refusal}


def _is_readable(answer: dict[str, Any]) -> bool:
    try:
        if review := msgspec.convert(answer, Answer).review:
            msgspec.json.decode(review.record, type=Record)
    except msgspec.DecodeError:
        return False
    return True


def _thin_lists(unpacked: dict[str, Any], kind: type[Struct]) -> None:
    for field in structs.fields(kind):
        items, hints = unpacked.get(field.name), get_args(field.type)
        if isinstance(items, list) and get_origin(field.type) is tuple and hints[-1] is ...:
            unpacked[field.name] = [item for item in items if fits(item, hints[0])]
