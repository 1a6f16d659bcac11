"""Orders about the whole hall: its tables, its screens, its settings, and closing for the night."""

from collections.abc import Generator
from dataclasses import dataclass

from cardhall_server.hall.action_table import MANAGERS, STAFF, handles
from cardhall_server.hall.closing import Closing
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.wall_choice import WallChoice
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.jobs import ReadSettings, SettingsRead
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.names import name_key
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk
from cardhall_server.settings.schema import Settings
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders
from cardhall_shared.screen_text import is_showable


@dataclass
class HallOrders:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    rooms: OpenRooms
    programme: Programme
    walls: WallChoice

    def __post_init__(self) -> None:
        self._closing = Closing(self.time, self.setup, self.rooms)

    @handles(orders.SetTableOpen, MANAGERS, "order")
    def set_table_open(self, by: Kiosk, order: orders.SetTableOpen) -> LogNote:
        names = [table.name for table in self.setup.settings.tables]
        named = [name for name in names if name == order.name]
        named += [name for name in names if name_key(name) == name_key(order.name)]
        if not named:
            raise Refused("No table in the settings has that name.")
        others = [name for name in self.setup.standing_orders.closed_tables if name != named[0]]
        self.setup.change_standing_orders(closed_tables=tuple(others if order.open else [*others, named[0]]))
        self._rearrange()
        return LogNote(f"{'opened' if order.open else 'closed'} {order.name!r}")

    @handles(orders.SetHallOpen, STAFF, "order")
    def set_hall_open(self, by: Kiosk, order: orders.SetHallOpen) -> LogNote:
        self._closing.order(is_open=order.open)
        self.programme.plan_again()
        return LogNote("opened" if order.open else "closed")

    @handles(orders.Announce, STAFF, "order")
    def announce(self, by: Kiosk, order: orders.Announce) -> None:
        text = " ".join(order.text.split())
        if not is_showable(text):
            raise Refused("That cannot be shown on a screen. Use plain text.")
        until = self.time.minutes_from_now(order.minutes) if text else None
        self.setup.change_standing_orders(message=text if until else "", message_until=until)

    @handles(orders.Mute, STAFF, "order")
    def mute(self, by: Kiosk, order: orders.Mute) -> LogNote:
        self.setup.change_standing_orders(muted=order.muted)
        return LogNote("muted" if order.muted else "back on")

    @handles(orders.ShowOnWall, STAFF, "order")
    def show_on_wall(self, by: Kiosk, order: orders.ShowOnWall) -> None:
        if isinstance(order.what, int) and order.what not in {*self.rooms.tables, *self.rooms.tournaments}:
            raise Refused("No table or tournament has that number.")
        self.setup.change_standing_orders(wall=order.what)
        self.walls.choose()

    @handles(orders.Reload, MANAGERS, "order")
    def reload(self, by: Kiosk, order: orders.Reload) -> Generator[ReadSettings, SettingsRead, None]:
        read = yield ReadSettings(by.key)
        if read.settings is None:
            raise Refused(read.complaint)
        self.put_in_force(read.settings, read.complaint)

    def put_in_force(self, settings: Settings, needs_restart: str) -> None:
        self.setup.use_settings(settings)
        if needs_restart:
            self.setup.problems.note("restart", needs_restart, "Restart it at a quiet moment.")
        else:
            self.setup.problems.clear("restart")
        self._closing.keep_time()
        self.programme.follow_edits()
        self.programme.plan_again()
        self._rearrange()

    def end_what_has_run_out(self) -> None:
        setup, standing, now = self.setup, self.setup.standing_orders, self.time.unix_time
        self._closing.keep_time()
        if standing.message_until is not None and now >= standing.message_until:
            setup.change_standing_orders(message="", message_until=None)
        if standing.pairing_until is not None and now >= standing.pairing_until:
            setup.change_standing_orders(pairing_until=None)
        if isinstance(standing.wall, int) and standing.wall not in self.rooms.by_id:
            setup.change_standing_orders(wall="auto")

    def _rearrange(self) -> None:
        """Who may top up depends on which tables there are."""
        self.kiosks.tell_every_player()
        self.rooms.arrange_tables()
