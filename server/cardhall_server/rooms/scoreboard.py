"""What can be seen of a tournament."""

from cardhall_server.house import House
from cardhall_server.rooms.games import board_view
from cardhall_server.rooms.race import Race
from cardhall_server.state import Entrant, TournamentState
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.tournament.standings import Score, deal_score, places


def score_of_deal(entrant: Entrant, deal_ms: int) -> Score:
    return deal_score(entrant.game.board.home if entrant.game else 0, entrant.last_home_ms, deal_ms)


class Scoreboard:
    def __init__(self, house: House, state: TournamentState, entrants: dict[int, Entrant]) -> None:
        self._house = house
        self._state = state
        self._entrants = entrants
        # As of the last shared view: ranking everyone after each move would cost more as more people race.
        self._places: dict[int, int] = {}

    def view(self, race: Race | None) -> views.TournamentView:
        """Given the race, the view has the leaders' boards."""
        state = self._state
        leaders = self._rank()[: limits.LISTED_STANDINGS]
        return views.TournamentView(
            id=state.id,
            host=self._house.players.view(state.host),
            preset=state.preset,
            deals=state.deals,
            deal_ms=state.deal_ms,
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            standings=tuple(self.standing(player) for player in leaders),
            boards=self._boards(leaders, race) if race else (),
        )

    def summary(self) -> views.TournamentSummary:
        state = self._state
        return views.TournamentSummary(
            id=state.id,
            host=self._house.players.view(state.host),
            preset=state.preset,
            deals=state.deals,
            deal_ms=state.deal_ms,
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            starts_in_ms=state.clock.left(self._house.now_ms) if state.phase == "waiting" else None,
        )

    def standing(self, player: int) -> views.StandingView:
        entrant = self._entrants[player]
        return views.StandingView(
            place=self._places.get(player, 1),  # a newcomer is level with everyone
            player=self._house.players.view(player),
            score=self._score(entrant),
            home=entrant.game.board.home if entrant.game else 0,
            state=entrant.state,
        )

    def placings(self) -> list[views.Placing]:
        standings = [self.standing(player) for player in self._rank()]
        return [views.Placing(each.place, each.player, each.score) for each in standings]

    def _rank(self) -> list[int]:
        ranked = places({player: self._score(entrant) for player, entrant in self._entrants.items()})
        self._places = {player: place for place, player in ranked}
        return list(self._places)

    def _score(self, entrant: Entrant) -> Score:
        if self._state.phase != "racing":
            return entrant.score
        return entrant.score + score_of_deal(entrant, self._state.deal_ms)

    def _boards(self, leaders: list[int], race: Race) -> tuple[views.WatchedBoard, ...]:
        dealt = [(player, game) for player in leaders if (game := self._entrants[player].game)]
        return tuple(
            views.WatchedBoard(
                self._house.players.view(player), board_view(game.board, race.spectators_may_see)
            )
            for player, game in dealt[: limits.LISTED_BOARDS]
        )
