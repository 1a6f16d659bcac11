"""Changing hall.toml through the dealer, and the venue's logo. Amounts are whole chips, as in the file."""

from typing import Annotated

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.mistakes import Mistake
from cardhall_shared.protocol.fields import Asked, Number, Text

# A digest of the file as its editor saw it. With none, the change is made to whatever is there.
Revision = Annotated[str, Meta(max_length=16)] | None

CHANGED_MEANWHILE = "Someone else has changed the settings since you opened them, so nothing was saved."


class ChangeSetting(Asked, frozen=True):
    """`value` is JSON, and is merged into what is at `key`. A null removes, and `tables[]` adds one."""

    key: Text  # such as tables[2].min_bet, counting from 1; empty for the top level
    value: str
    revision: Revision = None


class UndoSetting(Asked, frozen=True):
    """Goes back one save."""

    revision: Revision = None


class SetLogo(Asked, frozen=True):
    """Takes the pieces that this client has sent. `logo` is what `logo_name` calls the whole."""

    logo: Text
    revision: Revision = None


class SendLogoPiece(Asked, frozen=True):
    offset: Number  # 0 starts afresh
    data: Annotated[bytes, Meta(max_length=limits.LOGO_PIECE_BYTES)]


class ShowSettings(Asked, frozen=True):
    weeks_ahead: Annotated[int, Meta(ge=0, le=limits.WEEKS_AHEAD)] = 0


class CheckSetting(Asked, frozen=True):
    """What `ChangeSetting` would find wrong."""

    key: Text
    value: str


class ReadHouseEdge(Asked, frozen=True):
    rules: Rules


class ReadLogo(Asked, frozen=True):
    """For a screen whose `Venue` names a logo that it has not got."""


class PlannedEvent(Struct, frozen=True):
    number: int  # in the programme, from 1
    first: str  # such as 20:00
    last: str  # the same, unless it repeats
    held: bool  # not if the hall is closed for all of its starts


class PlannedDay(Struct, frozen=True):
    date: str
    hours: tuple[tuple[str, str], ...]  # when it opens and closes
    events: tuple[PlannedEvent, ...]


class SettingsFile(Struct, frozen=True, tag=True):
    revision: str
    values: str  # JSON, with defaults for what the file leaves out
    week: tuple[PlannedDay, ...]
    warnings: tuple[str, ...]
    undoable: str | None  # the key of the last save, while it can be undone


class SettingCheck(Struct, frozen=True, tag=True):
    mistakes: tuple[Mistake, ...]


class HouseEdge(Struct, frozen=True, tag=True):
    percent: float | None  # None while it is being worked out


class Logo(Struct, frozen=True, tag=True):
    name: str
    data: bytes


SettingOrder = ChangeSetting | UndoSetting | SetLogo
SettingQuestion = ShowSettings | CheckSetting | SendLogoPiece | ReadHouseEdge
SettingReport = SettingsFile | SettingCheck | HouseEdge | Logo
