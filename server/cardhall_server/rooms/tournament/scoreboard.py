"""What can be seen of a tournament."""

from typing import TYPE_CHECKING

from cardhall_server.rooms.solitaire.games import game_view
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.solitaire.board import deal_from_seed
from cardhall_shared.tournament import director
from cardhall_shared.tournament.standings import Rank, ranks

if TYPE_CHECKING:
    from cardhall_server.rooms.tournament.tournament import Tournament


class Scoreboard:
    def __init__(self, tournament: "Tournament") -> None:
        self._tournament = tournament
        self._hall = tournament.hall
        self._state = tournament.state
        self._entrants = tournament.entrants
        # As of the last shared view: ranking everyone after each move would cost more as more people race.
        self._ranks: dict[int, Rank] = {}

    def view(self, *, with_boards: bool) -> views.TournamentView:
        tournament, state, terms = self._tournament, self._state, self._state.terms
        leaders = self.rank()[: limits.LISTED_STANDINGS]
        racers = self._racers(leaders) if with_boards else []
        cast = director.cast(racers, limits.LISTED_BOARDS)
        return views.TournamentView(
            id=state.id,
            host=self._host(),
            preset=terms.preset,
            deals=tournament.deals,
            deal_ms=ms(terms.deal_seconds),
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            standings=tuple(self._standing(player) for player in leaders),
            boards=tuple(board for player in cast if (board := self._watched_board(player))),
            name=terms.name,
            format=terms.format,
            paused=state.paused,
            can_join=self._can_join(),
            going_on=tournament.going_on(),
            duel=director.closest_duel(racers),
            replay=self._replay() if with_boards and state.phase in ("break", "finished") else None,
            progress=self._progress(leaders) if state.phase == "finished" else (),
        )

    def summary(self) -> views.TournamentSummary:
        state, terms = self._state, self._state.terms
        left_ms = state.clock.left(self._hall.now_ms)
        return views.TournamentSummary(
            id=state.id,
            host=self._host(),
            preset=terms.preset,
            deals=self._tournament.deals,
            deal_ms=ms(terms.deal_seconds),
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            starts_in_ms=left_ms if state.phase == "waiting" else None,
            name=terms.name,
            format=terms.format,
            can_join=self._can_join(),
            closes_in_ms=left_ms if terms.format == "open" else None,
        )

    def own(self, player: int, following: int | None) -> views.EntrantOwn | views.SpectatorOwn | None:
        tournament, entrant = self._tournament, self._entrants.get(player)
        is_playing = player in tournament.playing
        board = self._watched_board(following) if following and not is_playing else None
        if entrant is None or entrant.state == "left":
            return views.SpectatorOwn(board) if board else None
        game = (
            game_view(entrant.game, in_play=is_playing) if entrant.game and not self._state.paused else None
        )
        begun = len(entrant.scores) + is_playing if self._state.terms.format == "open" else self._state.deal
        return views.EntrantOwn(self._standing(player), game, tournament.can_start(player), begun, board)

    def placings(self) -> list[views.Placing]:
        self.rank()
        return [
            views.Placing(r.place, self._hall.players.view(r.player), r.score) for r in self._ranks.values()
        ]

    def rank(self) -> list[int]:
        """The players, best first."""
        scores = {player: self._tournament.scores_so_far(each) for player, each in self._entrants.items()}
        tickets = {player: each.ticket for player, each in self._entrants.items()}
        self._ranks = {each.player: each for each in ranks(self._state.terms.format, scores, tickets)}
        return list(self._ranks)

    def _standing(self, player: int) -> views.StandingView:
        if player not in self._ranks:
            self.rank()
        entrant, last_ranked = self._entrants[player], self._ranks[player]
        (now,) = ranks(self._state.terms.format, {player: self._tournament.scores_so_far(entrant)}, {})
        return views.StandingView(
            place=last_ranked.place,
            player=self._hall.players.view(player),
            score=now.score,
            home=entrant.game.board.home if entrant.game else 0,
            state=entrant.state,
            by_draw=last_ranked.by_draw,
        )

    def _host(self) -> views.PlayerView | None:
        return self._hall.players.view(self._state.host) if self._state.host else None

    def _can_join(self) -> bool:
        return not self._tournament.is_over and self._tournament.objection_to_newcomers() is None

    def _racers(self, leaders: list[int]) -> list[director.Racer]:
        playing = self._tournament.playing
        # In an open event the leaders may have gone home, and those at the kiosks be far down the list.
        players = list(playing)[: limits.LISTED_STANDINGS] if self._state.terms.format == "open" else leaders
        games = [(player, game) for player in players if (game := self._entrants[player].game)]
        racers = [director.Racer(player, game.board.home, player in playing) for player, game in games]
        return racers if self._tournament.shows_boards() and not self._state.paused else []

    def _watched_board(self, player: int) -> views.WatchedBoard | None:
        tournament, entrant = self._tournament, self._entrants.get(player)
        if entrant is None or entrant.game is None or self._state.paused or not tournament.shows_boards():
            return None
        board = board_view(entrant.game.board, tournament.spectators_may_see)
        return views.WatchedBoard(self._hall.players.view(player), board)

    def _replay(self) -> views.Replay | None:
        """The deal's best game, or an open event's winner's last. Only when nobody can still play it."""
        in_order = [self._entrants[player] for player in self._ranks]
        played = [(each, each.game) for each in in_order if each.game and each.scores]
        if not played:
            return None
        is_open = self._state.terms.format == "open"
        best, game = played[0] if is_open else min(played, key=lambda pair: pair[0].scores[-1].merit)
        deal, player = deal_from_seed(game.deal.seed), self._hall.players.view(best.player)
        return views.Replay(player, game.board.rules, deal.tableau, deal.stock, tuple(game.moves))

    def _progress(self, leaders: list[int]) -> tuple[views.Progress, ...]:
        return tuple(
            views.Progress(self._hall.players.view(player), tuple(self._entrants[player].progress))
            for player in leaders[: limits.LISTED_BOARDS]
        )
