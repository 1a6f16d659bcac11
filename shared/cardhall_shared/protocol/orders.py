"""What an admin can ask for, besides running tournaments. Amounts are in tenths of a chip.

Players, kiosks and tables are named as the screens name them, whatever the case.
"""

from typing import Annotated, Literal

from msgspec import Meta

from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol.disputes import Amending, MakePinCode, ReadPlayer
from cardhall_shared.protocol.fields import Asked, Number, Text
from cardhall_shared.protocol.history import HistoryQuestion
from cardhall_shared.protocol.settings import SettingOrder, SettingQuestion
from cardhall_shared.protocol.staff import AboutDevices

Minutes = Annotated[int, Meta(ge=0, le=limits.LONGEST_ORDER_MINUTES)]


# Kiosks


class ApproveKiosk(Asked, frozen=True):
    """Trust the kiosk that shows this pairing code."""

    code: Text
    name: Text = ""


class OpenPairing(Asked, frozen=True):
    """Trust every new kiosk that asks, for so long. 0 ends it."""

    minutes: Minutes


class RevokeKiosk(Asked, frozen=True):
    name: Text


class RenameKiosk(Asked, frozen=True):
    name: Text
    new_name: Text


class SetKioskRole(Asked, frozen=True):
    name: Text
    role: Literal["kiosk", "wall"]


# Phones


class ApproveGateway(Asked, frozen=True):
    """Trust the gateway that shows this pairing code."""

    code: Text
    name: Text = ""


class ChangeJoinCode(Asked, frozen=True):
    """Phones that are already in stay in."""


class RemovePhone(Asked, frozen=True):
    """By its own name or its player's. It needs the join code to come back."""

    name: Text


class AllowPhones(Asked, frozen=True):
    """Turning them off removes every one."""

    allowed: bool


# Players


class ResetPin(Asked, frozen=True):
    name: Text
    pin: Text


class RenamePlayer(Asked, frozen=True, omit_defaults=True):
    name: Text
    new_name: Text
    allow: bool = False  # a real name that the blocked words catch


class BanPlayer(Asked, frozen=True):
    name: Text
    banned: bool = True


class ErasePlayer(Asked, frozen=True):
    name: Text


class GrantChips(Asked, frozen=True):
    name: Text
    amount: Annotated[int, Meta(ge=1, le=chips(limits.LARGEST_BET_CHIPS))]


# The hall


class SetTableOpen(Asked, frozen=True):
    """One of the tables in the settings, with any others that were opened because it was full."""

    name: Text
    open: bool


class SetHallOpen(Asked, frozen=True):
    """A closed hall finishes what is in play, starts nothing, and opens again when the next day begins."""

    open: bool


class Announce(Asked, frozen=True):
    """On every screen. An empty text takes the last one down."""

    text: Text
    minutes: Minutes = 1


class Mute(Asked, frozen=True):
    muted: bool = True


class AllowReactions(Asked, frozen=True):
    allowed: bool


class ShowOnWall(Asked, frozen=True):
    """A table or tournament while it lasts, the programme and leaderboards, or the dealer's choice."""

    what: Number | Literal["notices", "auto"]


class Reload(Asked, frozen=True):
    """Read the settings file again."""


class SetStaffPin(Asked, frozen=True):
    pin: Text


# Questions, which change nothing


class FindPlayers(Asked, frozen=True):
    """Those whose names hold this text: whoever is signed in first, then by name."""

    text: Text = ""


class ListGamesOf(Asked, frozen=True):
    """A player's finished games, newest first. A guest who has left can be named too."""

    name: Text
    before: Number | None = None


class ReadDay(Asked, frozen=True):
    date: Text = ""  # as in 2026-12-25; today if empty


class ReadLog(Asked, frozen=True):
    before: Number | None = None


# The staff menu


class StaffSignIn(Asked, frozen=True):
    """From a kiosk, which is then sent the admin's view. Any player there keeps their place."""

    pin: Text


class LockStaffMenu(Asked, frozen=True):
    """Unlike `SignOut`, it does no harm to a player if it comes after the menu has locked itself."""


ForKiosks = ApproveKiosk | OpenPairing | RevokeKiosk | RenameKiosk | SetKioskRole
ForPhones = ChangeJoinCode | RemovePhone | AllowPhones
ForPlayers = RenamePlayer | BanPlayer | ErasePlayer | GrantChips | Amending
ForTheHall = SetTableOpen | SetHallOpen | Announce | Mute | AllowReactions | ShowOnWall
Question = FindPlayers | ReadPlayer | ListGamesOf | ReadDay | ReadLog | HistoryQuestion | SettingQuestion
Order = (
    ForKiosks
    | ForPhones
    | AboutDevices
    | ApproveGateway
    | ForPlayers
    | ForTheHall
    | Question
    | ResetPin
    | SetStaffPin
    | Reload
    | SettingOrder
)

# All that the staff menu may ask for, besides running tournaments.
ForStaff = (
    ApproveKiosk
    | ForPhones
    | AboutDevices
    | FindPlayers
    | ReadPlayer
    | ListGamesOf
    | MakePinCode
    | Announce
    | ResetPin
    | RenamePlayer
    | BanPlayer
    | Mute
    | AllowReactions
    | ShowOnWall
    | SetHallOpen
)
