"""Chooses what the walls show."""

from dataclasses import dataclass
from itertools import islice

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Location
from cardhall_server.rooms.tournament.tournament import Tournament

# Between tournaments, the end of each minute goes to the programme and the leaderboards.
_CYCLE_MS = 60_000
_NOTICES_MS = 15_000
_LONGEST_COUNTDOWN_MS = 10 * 60_000


@dataclass
class WallChoice:
    hall: HallState
    rooms: OpenRooms

    def choose(self) -> None:
        hall = self.hall
        before, hall.on_walls = hall.on_walls, _choice(hall, self.rooms)
        if hall.on_walls != before and (walls := hall.kiosks.at("wall")):
            for wall in walls:
                hall.outbox.tell_kiosk(wall.key)
            self.rooms.look_around(before)
            self.rooms.look_around(hall.on_walls)


def _choice(hall: HallState, rooms: OpenRooms) -> Location:
    if (chosen := hall.setup.standing_orders.wall) == "notices":
        return "lobby"
    if isinstance(chosen, int) and chosen in rooms.by_id:
        return chosen
    if on := [each for each in rooms.tournaments.values() if _is_worth_watching(each)]:
        return max(on, key=lambda each: _claim(each, each.id == hall.on_walls)).id
    has_notices = hall.settings.programme or hall.leaderboards.boards or rooms.tournaments
    if not rooms.tables or (has_notices and hall.now_ms % _CYCLE_MS >= _CYCLE_MS - _NOTICES_MS):
        return "lobby"
    return max(
        rooms.tables.values(), key=lambda each: (len(each.seating.people()), each.id == hall.on_walls)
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
        state.terms.format != "open" or tournament.is_over,
        not state.paused,
        state.on_programme,
        state.host is None,
        state.host is None and state.phase != "waiting",
        len(list(islice(people, 2))),
        is_on_the_wall,
        not tournament.is_over,
        len(tournament.entrants),
    )
