"""Orders about the whole hall: its tables, its screens, its settings, and closing for the night."""

from cardhall_server.hall.admin.daily_chores import SettingsRead
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.wall_choice import choose_for_walls
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.names import name_key
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders


class HallOrders:
    def __init__(self, hall: HallState, rooms: OpenRooms, programme: Programme) -> None:
        self._hall = hall
        self._rooms = rooms
        self._programme = programme

    def carry_out(self, order: orders.ForTheHall) -> None:
        hall = self._hall
        match order:
            case orders.SetTableOpen():
                self._set_table_open(order)
            case orders.SetHallOpen():
                self._set_open(order.open)
            case orders.Announce():
                self._announce(" ".join(order.text.split()), order.minutes)
            case orders.Mute():
                hall.change_standing_orders(muted=order.muted)
            case orders.ShowOnWall(what):
                if isinstance(what, int) and what not in {*self._rooms.tables, *self._rooms.tournaments}:
                    raise Refused("No table or tournament has that number.")
                hall.change_standing_orders(wall=what)
                choose_for_walls(hall, self._rooms)

    def reload(self, read: SettingsRead) -> None:
        hall = self._hall
        if read.settings is None:
            raise Refused(read.complaint)
        hall.use_settings(read.settings)
        hall.note_problem("restart", read.complaint)
        self._programme.plan_again()
        self._rearrange()

    def end_what_has_run_out(self) -> None:
        hall, standing = self._hall, self._hall.standing_orders
        if standing.closed_on not in (None, hall.day):
            self._set_open(True)
        if standing.message_until is not None and hall.unix_time >= standing.message_until:
            self._announce("", 0)
        if standing.pairing_until is not None and hall.unix_time >= standing.pairing_until:
            hall.change_standing_orders(pairing_until=None)
        if isinstance(standing.wall, int) and standing.wall not in self._rooms.by_id:
            hall.change_standing_orders(wall="auto")

    def _set_table_open(self, order: orders.SetTableOpen) -> None:
        hall = self._hall
        names = [table.name for table in hall.settings.tables]
        named = [name for name in names if name == order.name]
        named += [name for name in names if name_key(name) == name_key(order.name)]
        if not named:
            raise Refused("No table in the settings has that name.")
        others = [name for name in hall.standing_orders.closed_tables if name != named[0]]
        hall.change_standing_orders(closed_tables=tuple(others if order.open else [*others, named[0]]))
        self._rearrange()

    def _rearrange(self) -> None:
        """Who may top up depends on which tables there are."""
        for player in self._hall.players:
            self._hall.outbox.tell(player.id)
        self._rooms.arrange_tables()

    def _set_open(self, is_open: bool) -> None:
        self._hall.change_standing_orders(closed_on=None if is_open else self._hall.day)
        self._rooms.arrange_tables()
        for tournament in list(self._rooms.tournaments.values()):
            if not is_open and tournament.state.phase == "waiting":
                with self._rooms.inside(tournament):
                    tournament.cancel()

    def _announce(self, text: str, minutes: int) -> None:
        if not text.isprintable():
            raise Refused("That cannot be shown on a screen. Use plain text.")
        until = self._hall.minutes_from_now(minutes) if text else None
        self._hall.change_standing_orders(message=text if until else "", message_until=until)
