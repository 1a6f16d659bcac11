"""What is kept of a tournament: its games, its placings, and what they add to each player's record."""

from cardhall_server.changes import FinishedTournament
from cardhall_server.house import House
from cardhall_server.leaderboards import PEOPLE_FOR_A_TITLE
from cardhall_server.rooms.games import finished_game
from cardhall_server.state import Entrant, Game, TournamentState
from cardhall_shared import limits
from cardhall_shared.protocol.views import Placing, TournamentResult
from cardhall_shared.records.record import SolitaireEnding, TournamentDeal


def keep_game(house: House, entrant: Entrant, game: Game, deal: TournamentDeal) -> None:
    """Once it has been scored."""
    unwon: SolitaireEnding = "out_of_time" if entrant.state == "out_of_time" else "gave_up"
    ended = "won" if game.board.won else unwon
    times_ms, time_ms = tuple(entrant.times_ms), entrant.scores[-1].time_ms
    house.changes.games.append(finished_game(deal.id, entrant.player, game, ended, deal, times_ms, time_ms))


def keep_result(
    house: House, state: TournamentState, deals: int, entrants: dict[int, Entrant], placings: list[Placing]
) -> None:
    # Those who never moved do not count, or one person could enter three accounts and win a title.
    people = sum(not each.player.bot and entrants[each.player.id].has_moved for each in placings)
    for placing in placings:
        player = placing.player.id
        won = placing.place == 1 and placing.score.home > 0 and len(placings) > 1
        house.players.add_to_tally(player, tournaments=1, tournament_wins=int(won))
        if won and people >= PEOPLE_FOR_A_TITLE and house.players.is_account(player):
            house.leaderboards.add(player, "titles", 1)
    house.changes.tournaments.append(FinishedTournament(state, deals, placings))
    podium = tuple(placings[: limits.LISTED_PODIUM])
    result = TournamentResult(state.id, state.terms.preset, len(placings), podium, state.terms.name)
    house.results[:] = [result, *house.results][: limits.LISTED_RESULTS]
