"""The one table of actions: who may ask for each, whether a closed hall allows it, and its handler.

A row is written above its handler, with `@handles`. The handler checks before it changes anything, and raises
`Refused` to say no. One that needs slow work done yields a job, and goes on with the result in a later turn.
"""

from collections.abc import Callable, Generator, Set
from functools import partial
from types import MethodType
from typing import Any, Literal, TypeVar, cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from cardhall_server.hall.order_log import LogNote
from cardhall_server.model.hall_files import HallFiles
from cardhall_server.model.jobs import FilesUsed, HistoryRead, ReadHistory, UseFiles
from cardhall_server.model.state import Kiosk
from cardhall_server.model.stored_reports import SlowReports
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.messages import Answer

# A kiosk's role, or "staff" while its staff menu is open, or "manager" for a staff device with all rights.
# Rows name the groups below, so that a new kind of caller gets its rights here, in one place.
Caller = Literal["kiosk", "wall", "staff", "admin", "gateway", "phone", "console", "manager"]

KIOSKS: Set[Caller] = {"kiosk"}
PHONES: Set[Caller] = {"phone"}
PLAYERS = KIOSKS | PHONES
GATEWAYS: Set[Caller] = {"gateway"}
ADMINS: Set[Caller] = {"admin"}
STAFF_MENU: Set[Caller] = {"staff"}
DEVICES: Set[Caller] = {"console", "manager"}
MANAGERS: Set[Caller] = {"admin", "manager"}
SCREENS: Set[Caller] = {"kiosk", "wall", "staff", "gateway"}
STAFF = STAFF_MENU | DEVICES | ADMINS

# An order is written in the log. A question changes nothing, so a repeat of it is simply asked again.
Kind = Literal["action", "order", "question"]

Result = Answer | LogNote | None
Waiting = Generator[Any, Any, Result]

_T = TypeVar("_T")
_Method = TypeVar("_Method", bound=Callable[[Any, Kiosk, Any], Result | Waiting])

# A handler's answer. `Requests` gives it the request's number.
answer = partial(Answer, 0)


class Row(Struct, frozen=True):
    callers: Set[Caller]
    kind: Kind
    starts_play: Callable[..., bool]  # if so, a closed hall refuses it
    handler: Callable[..., Result | Waiting]


def always(*_: object) -> bool:
    return True


def _never(*_: object) -> bool:
    return False


def handles(
    actions: object,
    callers: Set[Caller],
    kind: Kind = "action",
    *,
    starts_play: Callable[[Any, Kiosk, Any], bool] = _never,
) -> Callable[[_Method], _Method]:
    """For one type of action, or a union. Of two on one method, the upper makes exceptions to the lower."""

    def declare(method: _Method) -> _Method:
        row = Row(callers, kind, starts_play, method)
        vars(method).setdefault("rows", {}).update(dict.fromkeys(get_args(actions) or [actions], row))
        return method

    return declare


def action_table(*parts: object) -> dict[type, Row]:
    """The rows that these parts of the hall declare, by the action's type."""
    table: dict[type, Row] = {}
    for part in parts:
        for method in vars(type(part)).values():
            for action, row in getattr(method, "rows", {}).items():
                assert action not in table, f"{action.__name__} has two handlers"
                table[action] = replace(
                    row, starts_play=MethodType(row.starts_play, part), handler=MethodType(method, part)
                )
    return table


def off_the_loop(kiosk: Kiosk, read: Callable[[SlowReports], _T]) -> Generator[ReadHistory, HistoryRead, _T]:
    """For `yield from`, in a handler whose reading would hold up play."""
    return cast("_T", (yield ReadHistory(kiosk.key, read)).found)


def with_files(
    kiosk: Kiosk, use: Callable[[HallFiles], _T], *, saves: bool = False
) -> Generator[UseFiles, FilesUsed, _T]:
    """The same, for the files in the hall's folder."""
    done = yield UseFiles(kiosk.key, use, saves)
    if done.refusal:
        raise Refused(done.refusal)
    return cast("_T", done.found)


def player_at(kiosk: Kiosk) -> int:
    if kiosk.player is None:
        raise Refused("Sign in first.")
    return kiosk.player
