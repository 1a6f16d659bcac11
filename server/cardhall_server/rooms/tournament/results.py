"""What is kept of a tournament: its placings, and what they add to each player's record."""

from datetime import date

from cardhall_server.model.changes import FinishedTournament
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Player, TournamentState
from cardhall_server.rooms.tournament.entrants import Entrants
from cardhall_shared import limits
from cardhall_shared.protocol.profile import Trophy
from cardhall_shared.protocol.views import Placing, TournamentResult

# Each must have brought a card home, or made a bet.
# And throwing tournaments must be no quicker than winning real ones.
_PEOPLE_FOR_A_TITLE = 3
_BETWEEN_TITLES_MS = 5 * 60_000


def keep_result(hall: HallState, state: TournamentState, entrants: Entrants, placings: list[Placing]) -> None:
    contenders = [each.player for each in placings if entrants[each.player.id].took_part]
    is_for_a_title = sum(not player.bot for player in contenders) >= _PEOPLE_FOR_A_TITLE
    for placing in placings:
        won = placing.place == 1 and placing.player in contenders and len(placings) > 1
        hall.players.add_to_tally(placing.player.id, tournaments=1, tournament_wins=int(won))
        # Last place is no trophy, however few took part.
        if placing.player in contenders and placing.place <= min(limits.LISTED_PODIUM, len(placings) - 1):
            today = date.fromtimestamp(hall.unix_time).isoformat()
            trophy = Trophy(placing.place, state.terms.name, state.terms.format, len(placings), today)
            hall.players[placing.player.id].stats.note_trophy(trophy)
        if won and is_for_a_title:
            _award_title(hall, hall.players[placing.player.id], by_the_hall=state.host is None)
    hall.changes.tournaments.append(FinishedTournament(state, placings))
    podium = tuple(placings[: limits.LISTED_PODIUM])
    result = TournamentResult(
        state.id, state.terms.preset, len(placings), podium, state.terms.name, state.terms.format
    )
    hall.results[:] = [result, *hall.results][: limits.LISTED_RESULTS]


def _award_title(hall: HallState, player: Player, *, by_the_hall: bool) -> None:
    if player.kind == "account" and (by_the_hall or hall.now_ms >= player.next_title_ms):
        player.next_title_ms = hall.now_ms + _BETWEEN_TITLES_MS
        hall.leaderboards.add(player.id, "titles", 1)
