"""Writes each order in the hall's log, done or refused, under the name of whoever gave it."""

import logging
from dataclasses import dataclass

import msgspec

from cardhall_server.model.changes import Changes, LoggedOrder
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.state import Kiosk
from cardhall_shared.protocol.actions import Action, Terms

_log = logging.getLogger(__name__)

_BETWEEN_INTRUSIONS_MS = 60_000


class LogNote(msgspec.Struct, frozen=True):
    """What an order's handler adds to its entry."""

    detail: str | None = None  # otherwise the order's own fields
    player: int | None = None  # by id, so that erasing them takes their name out of the log too
    code: str | None = None  # for the answer, and never the log


@dataclass
class OrderLog:
    time: HallTime
    changes: Changes
    outbox: Outbox

    def __post_init__(self) -> None:
        self._next_intrusion_ms = 0

    def write_refused(
        self, by: Kiosk, order: Action, reason: str, *, about: int | None, may_order: bool
    ) -> None:
        """Orders from those who may give none are noted once a minute, or they could fill the disk."""
        if not may_order:
            if self.time.now_ms < self._next_intrusion_ms:
                return
            self._next_intrusion_ms = self.time.now_ms + _BETWEEN_INTRUSIONS_MS
        # A new name that was refused may be abuse, or another player's.
        asked = _fields(order, hide_name=about is not None, also_hidden="new_name")
        self.write(by, order, LogNote(f"refused: {' '.join(reason.split())} {asked}".strip(), about))

    def write(self, by: Kiosk, order: Action, note: LogNote) -> None:
        who, what, player = name_in_log(by), type(order).__name__, note.player
        detail = _fields(order, hide_name=player is not None) if note.detail is None else note.detail
        self.changes.orders.append(LoggedOrder(int(self.time.unix_time), who, what, player, detail))
        _log.info("%s asked for %s %s", who, what, detail if player is None else f"of player {player}")
        self.outbox.publish("status")

    def write_open_pairing(self, paired: Kiosk) -> None:
        entry = LoggedOrder(int(self.time.unix_time), "open pairing", "ApproveKiosk", None, paired.name)
        self.changes.orders.append(entry)


def name_in_log(kiosk: Kiosk) -> str:
    return "admin" if kiosk.role == "admin" else kiosk.name


def _fields(order: Action, *, hide_name: bool, also_hidden: str = "") -> str:
    fields = msgspec.to_builtins(order)
    usual = msgspec.to_builtins(Terms())
    fields |= {key: value for key, value in fields.pop("terms", {}).items() if value != usual[key]}
    hidden = (also_hidden, "type", "pin", "code", "name" if hide_name else "")
    return " ".join(f"{key}={value!r}" for key, value in fields.items() if key not in hidden)
