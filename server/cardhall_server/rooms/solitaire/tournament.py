"""What solitaire's formats share: each entrant's board, its moves and score, and what spectators see."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from cardhall_server.model.deal_pool import Kind
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Entrant, Game, Kiosk, PooledDeal, TournamentState
from cardhall_server.rooms.room import Part
from cardhall_server.rooms.solitaire import games
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared import limits
from cardhall_shared.cards import Card
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.records.record import SolitaireEnding, TournamentDeal
from cardhall_shared.solitaire.board import Board
from cardhall_shared.tournament import director, standings
from cardhall_shared.tournament.standings import Rank, Score, deal_score


class SolitaireTournament(Tournament):
    _delays_ms: ClassVar[Mapping[Audience, int]] = {**Tournament._delays_ms, "racers": 750, "live": 150}

    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state, entrants)
        self.playing = {each.player: each.game for each in entrants if each.state == "playing" and each.game}

    # How it is planned

    @classmethod
    def terms_asked_for(cls, asked: actions.OpenTournament) -> actions.Terms:
        return actions.Terms("", asked.format, asked.preset, asked.deals, asked.deal_seconds)

    @classmethod
    def expected_seconds(cls, terms: actions.Terms, break_seconds: float) -> float:
        return terms.deals * terms.deal_seconds + (terms.deals - 1) * break_seconds

    @classmethod
    def pooled_deals(cls, terms: actions.Terms) -> list[Kind]:
        return [(terms.preset, terms.grade)]

    # How it is played

    @property
    def stages(self) -> int:
        return self.state.terms.deals

    @property
    def is_in_play(self) -> bool:
        return bool(self.playing)

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.MoveCards(game_id, step, move):
                games.check_is_current(self._game_in_play(player), game_id, step)
                self._move(player, move, self.clock(player).elapsed(self.hall.now_ms))
                self.hall.note_move(player, self.id, move)
            case actions.GiveUp(game_id):
                games.check_is_current(self._game_in_play(player), game_id)
                self._stop_playing(self.entrants[player], "gave_up")
            case actions.Undo() | actions.ResetGame() | actions.AskHint():
                raise Refused("There is no undo, reset or hint in a tournament.")
            case _:
                super().handle(kiosk, player, action)

    def cancel(self) -> None:
        self._stop_everyone("gave_up")
        super().cancel()

    def disqualify(self, player: int) -> None:
        entrant = self.entrants[player]
        super().disqualify(player)
        if player in self.playing:
            self._stop_playing(entrant, "left")

    def reveal_seeds(self) -> None:
        dealt = [each.game.deal for each in self.entrants.values() if each.game] + self.state.shared_deals
        self.hall.changes.revealed_seeds += sorted({deal.seed for deal in dealt})

    def _take_deal(self) -> PooledDeal:
        (kind,) = self.pooled_deals(self.state.terms)
        return self.hall.deal_pool.take(*kind)

    def _deal_in(self, entrant: Entrant, deal: PooledDeal) -> None:
        game = self.playing[entrant.player] = games.new_game(self.hall.new_id(), deal)
        self.entrants.change(entrant, game=game, state="playing", times_ms=[], last_home_ms=0, ticket="")

    def _game_in_play(self, player: int) -> Game:
        if player not in self.playing:
            raise Refused("You are not playing this deal.")
        if self.state.paused:
            raise Refused("The tournament is paused.")
        return self.playing[player]

    def _move(self, player: int, move: str, at_ms: int) -> None:
        entrant, game = self.entrants[player], self.playing[player]
        before = game.board
        games.make_move(game, move)
        self._board_changed(before, game.board)
        # The moves that finish a game by themselves take no time.
        times_ms = entrant.times_ms + [at_ms] * (len(game.moves) - len(entrant.times_ms))
        self.entrants.change(entrant, game=game, times_ms=times_ms, has_moved=True)
        if game.board.home > before.home:
            self._note_card_home(entrant, game.board.home, at_ms)
        if game.board.won:
            (solver := self.hall.players[player]).stats.note_feat("race_solved")
            self.hall.players.save(solver)
            self._stop_playing(entrant, "won")

    def _board_changed(self, before: Board, after: Board) -> None:
        """For a format that tracks what has been uncovered."""

    def _note_card_home(self, entrant: Entrant, home: int, at_ms: int) -> None:
        total, progress = sum(score.home for score in entrant.scores) + home, entrant.progress
        if not progress or total > progress[-1][1]:
            progress = [*progress, (self._earlier_deals_ms(entrant) + at_ms, total)]
        self.entrants.change(entrant, last_home_ms=at_ms, progress=progress)

    def _earlier_deals_ms(self, entrant: Entrant) -> int:
        """Where the deal in play begins on the chart."""
        return self.state.played_ms

    def _stop_playing(self, entrant: Entrant, state: views.RacerState) -> None:
        game = self.playing.pop(entrant.player)
        self._has_stopped(self.entrants.change(entrant, state=state), game)

    def _has_stopped(self, entrant: Entrant, game: Game) -> None:
        """One entrant's deal is over, while others may play on."""

    def _stop_everyone(self, state: views.RacerState) -> None:
        for player in self.playing:
            self.entrants.change(self.entrants[player], state=state)
        self.playing.clear()

    # How it is ranked. `audit` asks the class methods, of the stored games.

    @classmethod
    def rank_scores(cls, scores: Mapping[int, Sequence[Score]], tickets: Mapping[int, str]) -> list[Rank]:
        return standings.ranks("race", scores, tickets)

    @classmethod
    def counted_scores(cls, by_deal: dict[int, Score], deal_lengths_ms: list[int]) -> list[Score]:
        """A deal that was missed counts as one with no card home."""
        missed = {deal: deal_score(0, 0, length_ms) for deal, length_ms in enumerate(deal_lengths_ms, 1)}
        return list((missed | by_deal).values())

    def has_played(self, entrant: Entrant) -> bool:
        return bool(entrant.scores)

    def ranks(self) -> list[Rank]:
        scores = {each.player: self._scores_so_far(each) for each in self.entrants.values()}
        return self.rank_scores(scores, {each.player: _ticket(each) for each in self.entrants.values()})

    def _scores_so_far(self, entrant: Entrant) -> list[Score]:
        """With the deal in play."""
        return entrant.scores

    def _score_deal(self, entrant: Entrant, deal_ms: int) -> None:
        score = score_of_deal(entrant, deal_ms)
        entrant = self.entrants.change(entrant, scores=[*entrant.scores, score])
        if game := entrant.game:
            deal = TournamentDeal(self.id, len(entrant.scores), self.stages, deal_ms, self.state.terms.format)
            unwon: SolitaireEnding = "out_of_time" if entrant.state == "out_of_time" else "gave_up"
            ended, times_ms = "won" if game.board.won else unwon, tuple(entrant.times_ms)
            self.hall.changes.games.append(
                games.finished_game(self.id, entrant.player, game, ended, deal, times_ms, score.time_ms)
            )

    # How it is shown

    def audience(self, player: int | None, following: int | None = None) -> Audience:
        return "racers" if player in self.playing else "everyone"

    def audience_of(self, kiosk: Kiosk) -> Audience:
        """A racer can open a browser anywhere, so `live_boards` never reaches one."""
        audience, is_live = super().audience_of(kiosk), self.hall.settings.tournaments.live_boards
        return "live" if is_live and audience == "everyone" and not kiosk.is_on_the_web else audience

    def view(self, audience: Audience) -> views.View:
        if audience != "live":
            return super().view(audience)
        view = self.scoreboard.view(with_boards=True)
        return replace(view, boards=tuple(map(self._with_every_face, view.boards)))

    def parts(self, kiosks: Collection[Kiosk]) -> list[Part]:
        parts = super().parts(kiosks)
        for index, (kiosk, (own, clock)) in enumerate(zip(kiosks, parts, strict=True)):
            followed = own.following if isinstance(own, views.EntrantOwn | views.SpectatorOwn) else None
            if own and followed and self.audience_of(kiosk) == "live":
                parts[index] = replace(own, following=self._with_every_face(followed)), clock
        return parts

    def complete_standing(self, standing: views.StandingView, entrant: Entrant) -> views.StandingView:
        (now,) = self.rank_scores({entrant.player: self._scores_so_far(entrant)}, {})
        home, uncovered = (game.board.home, game.board.uncovered) if (game := entrant.game) else (0, 0)
        return replace(standing, score=now.score, home=home, uncovered=uncovered)

    def complete_view(self, view: views.TournamentView, *, with_boards: bool) -> views.TournamentView:
        leaders = [each.player.id for each in view.standings]
        racers = self._racers(leaders) if with_boards and self._shows_boards() else []
        cast = director.cast(racers, limits.LISTED_BOARDS)
        charted = view.standings[: limits.LISTED_BOARDS] if view.phase == "finished" else ()
        return replace(
            view,
            boards=tuple(board for player in cast if (board := self._watched_board(player))),
            field=self._field() if with_boards and view.phase in ("racing", "break") else (),
            duel=director.closest_duel(racers),
            replay=self._replay() if with_boards and view.phase in ("break", "finished") else None,
            progress=tuple(
                views.Progress(each.player, tuple(self.entrants[each.player.id].progress)) for each in charted
            ),
        )

    def own(self, player: int, following: int | None = None) -> views.Own | None:
        is_playing = player in self.playing
        board = self._watched_board(following) if following and not is_playing else None
        if (own := super().own(player)) is None:
            return views.SpectatorOwn(board) if board else None
        game = None if self.state.paused else self.entrants[player].game
        return replace(own, game=games.game_view(game, in_play=is_playing) if game else None, following=board)

    def _shows_boards(self) -> bool:
        return self.state.phase != "cancelled" and not self.state.paused

    def _spectators_may_see(self, card: Card) -> bool:
        return True

    def _worth_watching(self, leaders: list[int]) -> list[int]:
        return leaders

    def _field(self) -> tuple[tuple[int, int], ...]:
        ranked = ((rank, self.entrants[player]) for player, rank in self.scoreboard.last_ranks.items())
        return tuple(
            (rank.score.home, entrant.game.board.uncovered if entrant.game else 0)
            for rank, entrant in ranked
            if entrant.game or entrant.state != "eliminated"
        )

    def _racers(self, leaders: list[int]) -> list[director.Racer]:
        return [
            director.Racer(player, game.board.home, player in self.playing)
            for player in self._worth_watching(leaders)
            if (game := self.entrants[player].game)
        ]

    def _watched_board(self, player: int) -> views.WatchedBoard | None:
        entrant = self.entrants.get(player)
        if entrant is None or entrant.game is None or not self._shows_boards():
            return None
        board = board_view(entrant.game.board, self._spectators_may_see)
        return views.WatchedBoard(self.hall.players.view(player), board)

    def _with_every_face(self, watched: views.WatchedBoard) -> views.WatchedBoard:
        game = self.entrants[watched.player.id].game
        return replace(watched, board=board_view(game.board)) if game else watched

    def _replay(self) -> views.Replay | None:
        """It has every card, so it is only for when nobody can still play the deal.

        The podium is the winner's, even if another played the last deal better.
        """
        ranks, is_break = self.scoreboard.last_ranks, self.state.phase == "break"
        worthy = [self.entrants[player] for player, rank in ranks.items() if is_break or rank.place == 1]
        played = [each for each in worthy if each.game and each.scores]
        best = min(played, key=lambda each: each.scores[-1].merit, default=None)
        return (
            games.replay_view(best.game, self.hall.players.view(best.player)) if best and best.game else None
        )


def _ticket(entrant: Entrant) -> str:
    """One who has never played loses a draw to anyone who has: "z" sorts after any ticket."""
    return entrant.ticket if entrant.played or not entrant.ticket else f"z{entrant.ticket}"


def score_of_deal(entrant: Entrant, deal_ms: int) -> Score:
    return deal_score(entrant.game.board.home if entrant.game else 0, entrant.last_home_ms, deal_ms)
