"""Orders about hall.toml and the logo. A save puts the whole file in force, as a reload does."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

import msgspec

from cardhall_server.hall.action_table import MANAGERS, SCREENS, Waiting, answer, handles, with_files
from cardhall_server.hall.order_log import LogNote
from cardhall_server.hall.overlaps import overlaps
from cardhall_server.hall.week import week_from
from cardhall_server.model.hall_files import HallFiles
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.house_edges import HouseEdges
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk
from cardhall_shared import limits, logos
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import settings
from cardhall_shared.protocol.messages import Answer

# The rest can cut the hall off or delete its history, so they stay with whoever has the dealer's machine.
_FOR_DEVICES = ("name", "accent", "logo", "tables", "programme", "leagues", "opening_hours", "phones")
_PIECE_MISSING = "Part of the picture went missing. Send it again."


@dataclass
class SettingOrders:
    time: HallTime
    setup: Setup
    edges: HouseEdges

    def __post_init__(self) -> None:
        self._uploads: dict[bytes, bytes] = {}  # by sender
        self._logo: settings.Logo | None = None

    @handles(settings.ShowSettings, MANAGERS, "question")
    def show(self, by: Kiosk, question: settings.ShowSettings) -> Waiting:
        first = date.fromordinal(self.time.day) + timedelta(weeks=question.weeks_ahead)
        allowed, now = _allowed(by), self.time.unix_time

        def describe(files: HallFiles) -> settings.SettingsFile:
            draft = files.draft()
            values = msgspec.structs.asdict(draft.settings)
            shown = msgspec.json.encode({key: values[key] for key in allowed or values}).decode()
            warnings = (*(f"{each}." for each in draft.warnings), *overlaps(draft.settings, now))
            week = week_from(first, draft.settings)
            return settings.SettingsFile(draft.revision, shown, week, warnings, draft.undoable)

        return answer(report=(yield from with_files(by, describe)))

    @handles(settings.CheckSetting, MANAGERS, "question")
    def check(self, by: Kiosk, question: settings.CheckSetting) -> Waiting:
        found = yield from with_files(
            by, lambda files: files.draft().mistakes_in(question.key, question.value)
        )
        return answer(report=settings.SettingCheck(tuple(found)))

    @handles(settings.ChangeSetting, MANAGERS, "order")
    def change(self, by: Kiosk, order: settings.ChangeSetting) -> Waiting:
        allowed = _allowed(by)
        return _save(
            by,
            lambda files: files.draft(order.revision).change(order.key, order.value, allowed),
            f"{order.key!r} to {order.value!r}",
        )

    @handles(settings.UndoSetting, MANAGERS, "order")
    def undo(self, by: Kiosk, order: settings.UndoSetting) -> Waiting:
        allowed = _allowed(by)
        return _save(by, lambda files: files.draft(order.revision).undo(allowed), "")

    @handles(settings.SendLogoPiece, MANAGERS, "question")
    def take_piece(self, by: Kiosk, piece: settings.SendLogoPiece) -> None:
        """It has its place, so a repeat does no harm."""
        if piece.offset + len(piece.data) > limits.LOGO_BYTES:
            raise Refused(logos.TOO_LARGE)
        if piece.offset > len(so_far := self._uploads.pop(by.key, b"")):
            raise Refused(_PIECE_MISSING)
        if len(self._uploads) >= limits.LOGO_UPLOADS:
            del self._uploads[next(iter(self._uploads))]
        self._uploads[by.key] = so_far[: piece.offset] + piece.data

    @handles(settings.SetLogo, MANAGERS, "order")
    def set_logo(self, by: Kiosk, order: settings.SetLogo) -> Waiting:
        if not (data := self._uploads.pop(by.key, b"")) or logos.logo_name(data) != order.logo:
            raise Refused(_PIECE_MISSING)
        return _save(by, lambda files: files.draft(order.revision).change_logo(data), order.logo)

    @handles(settings.ReadLogo, SCREENS, "question")
    def read_logo(self, by: Kiosk, question: settings.ReadLogo) -> Answer | Waiting:
        name = self.setup.settings.logo
        return answer(report=self._logo) if self._logo and self._logo.name == name else self._fetch(by, name)

    @handles(settings.ReadHouseEdge, MANAGERS, "question")
    def read_house_edge(self, by: Kiosk, question: settings.ReadHouseEdge) -> Answer:
        return answer(report=settings.HouseEdge(self.edges.percent(question.rules)))

    def _fetch(self, by: Kiosk, name: str) -> Waiting:
        self._logo = settings.Logo(name, (yield from with_files(by, lambda files: files.logo(name))))
        return answer(report=self._logo)


def _allowed(by: Kiosk) -> tuple[str, ...] | None:
    return None if by.role == "admin" else _FOR_DEVICES


def _save(by: Kiosk, write: Callable[[HallFiles], None], detail: str) -> Waiting:
    yield from with_files(by, write, saves=True)
    return LogNote(detail)
