"""Takes each order to whoever carries it out, and writes it in the log."""

import logging

import msgspec

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.admin.daily_chores import ReadSettings, SettingsRead
from cardhall_server.hall.admin.hall_orders import HallOrders
from cardhall_server.hall.admin.kiosk_orders import KioskOrders
from cardhall_server.hall.admin.player_orders import PlayerOrders
from cardhall_server.hall.admin.staff_lock import StaffLock
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.pairing import Pairings
from cardhall_server.hall.programme import Programme
from cardhall_server.model.changes import LoggedOrder
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import Kiosk
from cardhall_shared.chips import format_chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, orders

_log = logging.getLogger(__name__)

Slow = orders.ResetPin | orders.SetStaffPin | orders.StaffSignIn | orders.Reload
Quick = orders.ForKiosks | orders.ForPlayers | orders.ForTheHall | actions.Directing


class Admin:
    def __init__(
        self, hall: HallState, rooms: OpenRooms, programme: Programme, accounts: Accounts, pairings: Pairings
    ) -> None:
        self.staff = StaffLock(hall, rooms)
        self._hall = hall
        self._programme = programme
        self._hall_orders = HallOrders(hall, rooms, programme)
        self._kiosks = KioskOrders(hall, rooms, accounts, pairings)
        self._players = PlayerOrders(hall, rooms, accounts)

    def carry_out(self, by: Kiosk, order: Quick) -> None:
        player, outcome = self._subject(order), ""
        if isinstance(order, actions.Directing):
            self._programme.direct(order)
        elif isinstance(order, orders.ForKiosks):
            outcome = self._kiosks.carry_out(order)
        elif isinstance(order, orders.ForPlayers):
            self._players.carry_out(order)
        else:
            self._hall_orders.carry_out(order)
        self._note(by, order, player, outcome)

    def begin(self, by: Kiosk, order: Slow) -> HashPin | ReadSettings:
        """For an order that needs a job. `finish` takes its result."""
        match order:
            case orders.Reload():
                return ReadSettings(by.key)
            case orders.ResetPin():
                return self._players.begin_pin_reset(by, order)
            case orders.SetStaffPin():
                return self.staff.begin_pin_change(by, order.pin)
            case orders.StaffSignIn():
                return self.staff.begin_sign_in(by, order.pin)

    def finish(self, by: Kiosk, order: Slow, result: PinHashed | SettingsRead) -> None:
        match order, result:
            case orders.Reload(), SettingsRead():
                self._hall_orders.reload(result)
            case orders.ResetPin(name), PinHashed(pin=pin):
                self._players.finish_pin_reset(name, pin)
            case orders.SetStaffPin(), PinHashed(pin=pin):
                self.staff.finish_pin_change(pin)
            case orders.StaffSignIn(), PinHashed(pin=pin) if not self.staff.finish_sign_in(by, pin):
                self._note(by, order, None, "wrong PIN")
                raise Refused("That is not the staff PIN.")
        self._note(by, order, self._subject(order))

    def each_second(self) -> None:
        self._hall_orders.end_what_has_run_out()
        self._kiosks.pair_while_open()
        self.staff.sign_out_the_quiet()

    def _subject(self, order: Quick | Slow) -> int | None:
        if not isinstance(order, orders.ForPlayers | orders.ResetPin | actions.Disqualify):
            return None
        player = self._hall.players.named(order.name)
        return player.id if player else None

    def _note(self, by: Kiosk, order: Quick | Slow, player: int | None, outcome: str = "") -> None:
        """A player is noted by id, so that erasing them takes their name out of the log too."""
        who, what = "admin" if by.role == "admin" else by.name, type(order).__name__
        detail = outcome or _detail(order, hide_name=player is not None)
        self._hall.changes.orders.append(LoggedOrder(int(self._hall.unix_time), who, what, player, detail))
        _log.info("%s asked for %s %s", who, what, detail if player is None else f"of player {player}")
        self._hall.outbox.publish("status")


def _detail(order: Quick | Slow, *, hide_name: bool) -> str:
    match order:
        case orders.GrantChips():
            return format_chips(order.amount)
        case orders.RenamePlayer():
            return f"was {order.name!r}"
        case orders.BanPlayer():
            return "" if order.banned else "lifted"
        case orders.Mute():
            return "muted" if order.muted else "back on"
        case orders.SetHallOpen():
            return "opened" if order.open else "closed"
        case orders.SetTableOpen():
            return f"{'opened' if order.open else 'closed'} {order.name!r}"
    fields = msgspec.to_builtins(order)
    usual = msgspec.to_builtins(actions.Terms())
    fields |= {key: value for key, value in fields.pop("terms", {}).items() if value != usual[key]}
    hidden = ("type", "pin", "code", "name" if hide_name else "")
    return " ".join(f"{key}={value!r}" for key, value in fields.items() if key not in hidden)
