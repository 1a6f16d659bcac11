"""What the walls show."""

from itertools import islice

from cardhall_server.hall.open_rooms import Floor
from cardhall_server.model.hall_state import House
from cardhall_server.model.state import Place
from cardhall_server.rooms.tournament.tournament import Tournament

# Between tournaments, the end of each minute goes to the programme and the leaderboards.
_CYCLE_MS = 60_000
_NOTICES_MS = 15_000
_LONGEST_COUNTDOWN_MS = 10 * 60_000


def choose_feature(house: House, floor: Floor) -> None:
    before, house.featured = house.featured, _feature(house, floor)
    if house.featured != before and (walls := house.kiosks.at("wall")):
        for wall in walls:
            house.news.tell_kiosk(wall.key)
        floor.look_around(before)
        floor.look_around(house.featured)


def _feature(house: House, floor: Floor) -> Place:
    if (chosen := house.standing_orders.wall) == "notices":
        return "lobby"
    if isinstance(chosen, int) and chosen in floor.rooms:
        return chosen
    if on := [each for each in floor.tournaments.values() if _is_worth_watching(each)]:
        return max(on, key=lambda each: _claim(each, each.id == house.featured)).id
    has_notices = house.settings.programme or house.leaderboards.boards or floor.tournaments
    if not floor.tables or (has_notices and house.now_ms % _CYCLE_MS >= _CYCLE_MS - _NOTICES_MS):
        return "lobby"
    return max(
        floor.tables.values(), key=lambda each: (len(each.seating.people()), each.id == house.featured)
    ).id


def _is_worth_watching(tournament: Tournament) -> bool:
    state = tournament.state
    match state.phase:
        case "waiting":
            return state.clock.left(tournament.house.now_ms) <= _LONGEST_COUNTDOWN_MS
        case "racing":
            return tournament.is_in_play
    return state.phase != "cancelled"


def _claim(tournament: Tournament, is_on_the_wall: bool) -> tuple[int, ...]:
    """The programme has first call, then an admin's events, then races between people. Else walls stay."""
    state, is_bot = tournament.state, tournament.house.players.is_house_bot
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
