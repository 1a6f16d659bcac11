"""Chooses what the walls show."""

from dataclasses import dataclass
from itertools import islice

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.leaderboards import Leaderboards
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Location
from cardhall_server.rooms.tournament.tournament import Tournament

# Between tournaments, the end of each minute goes to the programme and the leaderboards.
_CYCLE_MS = 60_000
_NOTICES_MS = 15_000
_LONGEST_COUNTDOWN_MS = 10 * 60_000


@dataclass
class WallChoice:
    time: HallTime
    setup: Setup
    kiosks: Kiosks
    leaderboards: Leaderboards
    outbox: Outbox
    rooms: OpenRooms

    def choose(self) -> None:
        before, self.kiosks.on_walls = self.kiosks.on_walls, self._choice()
        if self.kiosks.on_walls != before and (walls := self.kiosks.at("wall")):
            for wall in walls:
                self.outbox.tell_kiosk(wall.key)
            self.rooms.look_around(before)
            self.rooms.look_around(self.kiosks.on_walls)

    def _choice(self) -> Location:
        if (chosen := self.setup.standing_orders.wall) == "notices":
            return "lobby"
        if isinstance(chosen, int) and chosen in self.rooms.by_id:
            return chosen
        if on := [each for each in self.rooms.tournaments.values() if _is_worth_watching(each)]:
            return max(on, key=lambda each: _claim(each, each.id == self.kiosks.on_walls)).id
        has_notices = (
            self.setup.settings.programme
            or self.setup.settings.leagues
            or self.leaderboards.boards
            or self.rooms.tournaments
        )
        if not self.rooms.tables or (has_notices and self.time.now_ms % _CYCLE_MS >= _CYCLE_MS - _NOTICES_MS):
            return "lobby"
        return max(
            self.rooms.tables.values(),
            key=lambda each: (len(each.seating.people()), each.id == self.kiosks.on_walls),
        ).id


def _is_worth_watching(tournament: Tournament) -> bool:
    state = tournament.state
    match state.phase:
        case "waiting":
            return state.clock.left(tournament.hall.now_ms) <= _LONGEST_COUNTDOWN_MS
        case "racing":
            return tournament.is_in_play
    return state.phase != "cancelled"


def _claim(tournament: Tournament, is_on_the_wall: bool) -> tuple[int, ...]:
    """The programme has first call, then an admin's events, then races between people. Else walls stay."""
    state, is_bot = tournament.state, tournament.hall.players.is_house_bot
    people = (player for player in tournament.entrants if not is_bot(player))
    return (
        not tournament.has_a_window or tournament.is_over,
        not state.paused,
        state.on_programme,
        state.host is None,
        state.host is None and state.phase != "waiting",
        len(list(islice(people, 2))),
        is_on_the_wall,
        not tournament.is_over,
        len(tournament.entrants),
    )
