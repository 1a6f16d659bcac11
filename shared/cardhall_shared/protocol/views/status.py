"""The hall as an admin sees it."""

from msgspec import Struct

from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.reports import HallStatus
from cardhall_shared.protocol.staff import DeviceStatus
from cardhall_shared.protocol.views.blackjack import TableView
from cardhall_shared.protocol.views.common import PlayerView, Tagged
from cardhall_shared.protocol.views.tournaments import (
    TournamentView,
)
from cardhall_shared.protocol.views.turns import QueueView


class KioskStatus(Struct, frozen=True):
    name: str
    role: Role
    online: bool
    player: str | None
    at: str
    paired: bool = False  # otherwise it is on the dealer's own machine
    release: str | None = None  # None until it has said Hello
    abilities: tuple[str, ...] = ()
    in_browser: bool = False  # a wall that is a gateway's page


class PhoneStatus(Struct, frozen=True):
    name: str
    online: bool
    player: str | None
    at: str
    address: str


class GatewayStatus(Struct, frozen=True):
    name: str
    online: bool
    paired: bool
    url: str
    release: str | None


class PlayerStatus(Struct, frozen=True):
    player: PlayerView
    guest: bool
    chips: int
    kiosk: str


class StatusView(Tagged, frozen=True):
    kiosks: tuple[KioskStatus, ...]
    players: tuple[PlayerStatus, ...]  # signed in
    tables: tuple[TableView, ...]
    tournaments: tuple[TournamentView, ...]
    hall: HallStatus = HallStatus()
    phones: tuple[PhoneStatus, ...] = ()
    gateways: tuple[GatewayStatus, ...] = ()
    phones_on: bool = True
    join_code: str = ""
    queues: tuple[QueueView, ...] = ()
    devices: tuple[DeviceStatus, ...] = ()
    clocks: tuple[tuple[int, int], ...] = ()  # each tournament's id, and the ms left on its clock
