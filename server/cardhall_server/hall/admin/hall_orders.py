"""Orders about the whole hall: its tables, its screens, its settings, and closing for the night."""

from cardhall_server.hall.admin.daily_chores import SettingsRead
from cardhall_server.hall.open_rooms import Floor
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.wall_choice import choose_feature
from cardhall_server.model.hall_state import House
from cardhall_server.model.names import name_key
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders


class HallOrders:
    def __init__(self, house: House, floor: Floor, programme: Programme) -> None:
        self._house = house
        self._floor = floor
        self._programme = programme

    def carry_out(self, order: orders.ForTheHall) -> None:
        house = self._house
        match order:
            case orders.SetTableOpen():
                self._set_table_open(order)
            case orders.SetHallOpen():
                self._set_open(order.open)
            case orders.Announce():
                self._announce(" ".join(order.text.split()), order.minutes)
            case orders.Mute():
                house.change_standing_orders(muted=order.muted)
            case orders.ShowOnWall(what):
                if isinstance(what, int) and what not in {*self._floor.tables, *self._floor.tournaments}:
                    raise Refused("No table or tournament has that number.")
                house.change_standing_orders(wall=what)
                choose_feature(house, self._floor)

    def reload(self, read: SettingsRead) -> None:
        house = self._house
        if read.settings is None:
            raise Refused(read.complaint)
        house.use_settings(read.settings)
        house.note_problem("restart", read.complaint)
        self._programme.plan_again()
        self._rearrange()

    def end_what_has_run_out(self) -> None:
        house, standing = self._house, self._house.standing_orders
        if standing.closed_on not in (None, house.day):
            self._set_open(True)
        if standing.message_until is not None and house.unix_time >= standing.message_until:
            self._announce("", 0)
        if standing.pairing_until is not None and house.unix_time >= standing.pairing_until:
            house.change_standing_orders(pairing_until=None)
        if isinstance(standing.wall, int) and standing.wall not in self._floor.rooms:
            house.change_standing_orders(wall="auto")

    def _set_table_open(self, order: orders.SetTableOpen) -> None:
        house = self._house
        names = [table.name for table in house.settings.tables]
        named = [name for name in names if name == order.name]
        named += [name for name in names if name_key(name) == name_key(order.name)]
        if not named:
            raise Refused("No table in the settings has that name.")
        others = [name for name in house.standing_orders.closed_tables if name != named[0]]
        house.change_standing_orders(closed_tables=tuple(others if order.open else [*others, named[0]]))
        self._rearrange()

    def _rearrange(self) -> None:
        """Who may top up depends on which tables there are."""
        for player in self._house.players:
            self._house.news.tell(player.id)
        self._floor.arrange_tables()

    def _set_open(self, is_open: bool) -> None:
        self._house.change_standing_orders(closed_on=None if is_open else self._house.day)
        self._floor.arrange_tables()
        for tournament in list(self._floor.tournaments.values()):
            if not is_open and tournament.state.phase == "waiting":
                with self._floor.inside(tournament):
                    tournament.cancel()

    def _announce(self, text: str, minutes: int) -> None:
        if not text.isprintable():
            raise Refused("That cannot be shown on a screen. Use plain text.")
        until = self._house.minutes_from_now(minutes) if text else None
        self._house.change_standing_orders(message=text if until else "", message_until=until)
