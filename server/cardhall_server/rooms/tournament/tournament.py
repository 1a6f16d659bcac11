"""What every format of tournament shares: entrants, moves, results, and the operator's controls."""

from abc import abstractmethod

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Entrant, Game, Kiosk, PooledDeal, TournamentState
from cardhall_server.rooms.room import NOT_THERE, Room
from cardhall_server.rooms.solitaire import games
from cardhall_server.rooms.tournament import results
from cardhall_server.rooms.tournament.scoreboard import Scoreboard
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.cards import Card
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.views import RacerState, TournamentPhase
from cardhall_shared.records.record import TournamentDeal
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.rules import Grade
from cardhall_shared.tournament.standings import Score, deal_score

SHORT_COUNTDOWN_MS = 3000

_SPECTATOR_DELAY_MS = 150
_RACER_DELAY_MS = 750
_OFF_THE_CALENDAR_MS = 1500
_TOO_LATE_TO_START_MS = 15 * 60_000


class Tournament(Room):
    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state.id)
        self.state = state
        self.entrants = {entrant.player: entrant for entrant in entrants}
        self.playing = {each.player: each.game for each in entrants if each.state == "playing" and each.game}
        self.scoreboard = Scoreboard(self)

    # What each format decides

    @property
    @abstractmethod
    def deals(self) -> int: ...

    @property
    def grade(self) -> Grade | None:
        return self.state.terms.grade

    @property
    def is_in_play(self) -> bool:
        return bool(self.playing)

    @abstractmethod
    def objection_to_newcomers(self) -> str | None: ...

    @abstractmethod
    def join(self, player: int) -> None: ...

    @abstractmethod
    def can_start(self, player: int) -> bool: ...

    @abstractmethod
    def start_now(self, player: int) -> None: ...

    def scores_so_far(self, entrant: Entrant) -> list[Score]:
        """With the deal in play."""
        return entrant.scores

    def shows_boards(self) -> bool:
        return self.state.phase != "cancelled"

    def spectators_may_see(self, card: Card) -> bool:
        return True

    def needs(self, player: int) -> bool:
        """Whether going elsewhere now would cost this player a deal."""
        return player in self.playing

    def going_on(self) -> int | None:
        return None

    def _board_changed(self, before: Board, after: Board) -> None:
        """For a format that tracks what has been uncovered."""

    def _stop_playing(self, entrant: Entrant, state: RacerState) -> None:
        del self.playing[entrant.player]
        entrant.state = state
        self._save_entrant(entrant)

    # What players ask for

    @property
    def is_over(self) -> bool:
        return self.state.phase in ("finished", "cancelled")

    def check_entry(self, player: int) -> None:
        if self.is_over:
            raise Refused("That tournament is over.")
        if player in self.state.disqualified:
            raise Refused("You were disqualified from that tournament.")
        if player not in self.entrants:
            if reason := self.objection_to_newcomers():
                raise Refused(reason)
            if len(self.entrants) >= limits.ENTRANTS:
                raise Refused("That tournament is full, but you can watch it.")

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.MoveCards(game, step, move):
                self.move(player, game, step, move)
            case actions.GiveUp(game):
                self.give_up(player, game)
            case actions.StartNow(self.id):
                self.start_now(player)
            case actions.Follow(racer):
                if racer is not None and racer not in self.entrants:
                    raise Refused("Nobody of that name is in that tournament.")
                kiosk.following = racer
            case actions.Undo() | actions.ResetGame() | actions.AskHint():
                raise Refused("There is no undo, reset or hint in a tournament.")
            case _:
                raise Refused(NOT_THERE)

    def move(self, player: int, game_id: int, step: int, move: str) -> None:
        game = self._game_in_play(player)
        games.check_is_current(game, game_id, step)
        self._move(self.entrants[player], game, move, self.clock(player).elapsed(self.hall.now_ms))
        self.hall.note_move(player, self.id, move)

    def give_up(self, player: int, game_id: int) -> None:
        games.check_is_current(self._game_in_play(player), game_id)
        self._stop_playing(self.entrants[player], "gave_up")

    def keep_place(self, player: int) -> None:
        """An account is about to sign out."""

    # What the operator asks for

    def set_paused(self, paused: bool) -> None:
        if paused == self.state.paused:
            raise Refused(
                "That tournament is already paused." if paused else "That tournament is not paused."
            )
        self.state.paused, self.state.due_at = paused, None
        for clock in self._running_clocks():
            clock.run(self.hall.now_ms, not paused)
        self._save()

    def extend(self, by_ms: int) -> None:
        self.state.clock.extend(by_ms)
        self.state.due_at = None
        self._save()

    def cancel(self) -> None:
        for entrant in self.entrants.values():
            self._tell_if_elsewhere(entrant, "A tournament that you entered was cancelled.")
        for player in self.playing:
            self.entrants[player].state = "gave_up"
            self._save_entrant(self.entrants[player])
        self.playing.clear()
        self._enter("cancelled", SHORT_COUNTDOWN_MS)

    def disqualify(self, player: int) -> None:
        self.state.disqualified.append(player)
        self.hall.changes.disqualified.append((self.id, player))
        entrant = self.entrants[player]
        self._withdraw(player)
        if player in self.playing:
            self._stop_playing(entrant, "left")
        self._save()

    def follow_calendar(self) -> None:
        """Game time stops while the dealer is down, but the programme's times do not."""
        state = self.state
        if state.due_at is None or state.clock.deadline_ms is None:
            return
        left_ms, wanted_ms = state.clock.left(self.hall.now_ms), ms(state.due_at - self.hall.unix_time)
        if state.phase == "waiting" and wanted_ms < -_TOO_LATE_TO_START_MS:
            self.cancel()
            return
        # A start that is only a little late leaves those who have entered the grace period to come back in.
        grace_ms = ms(self.hall.settings.grace_seconds) if state.phase == "waiting" else 0
        wanted_ms = max(wanted_ms, min(left_ms, grace_ms))
        if abs(wanted_ms - left_ms) > _OFF_THE_CALENDAR_MS:
            state.clock.deadline_ms = self.hall.now_ms + wanted_ms
            self._save()

    # What the hall asks

    def player_ids(self) -> set[int]:
        return self.state.player_ids() | self.entrants.keys()

    def audience(self, player: int | None, following: int | None = None) -> Audience:
        return "racers" if player in self.playing else "everyone"

    def view(self, audience: Audience) -> views.View:
        return self.scoreboard.view(with_boards=audience == "everyone")

    def own(self, player: int, following: int | None = None) -> views.Own | None:
        return self.scoreboard.own(player, following)

    def clock(self, player: int | None) -> Clock:
        return self.state.clock

    def announcement(self, player: int) -> views.Announcement:
        terms, left_ms = self.state.terms, self.state.clock.left(self.hall.now_ms)
        return views.Announcement(self.id, terms.name, terms.format, left_ms, player in self.entrants)

    def keeps_game_time(self) -> bool:
        return self.state.due_at is None or self.is_in_play

    def resume(self, grace_ms: int) -> None:
        for clock in self._running_clocks():
            clock.grant_grace(self.hall.now_ms, grace_ms)
        self._save()

    def look_around(self) -> None:
        self._publish()

    def reveal_seeds(self) -> None:
        dealt = [each.game.deal for each in self.entrants.values() if each.game] + self.state.shared_deals
        self.hall.changes.revealed_seeds += sorted({deal.seed for deal in dealt})

    # For the formats to use

    def _running_clocks(self) -> list[Clock]:
        """Each entrant whose clock is listed is saved, as the caller is about to change it."""
        with_clocks = [each for player in self.playing if (each := self.entrants[player]).clock]
        for entrant in with_clocks:
            self._save_entrant(entrant)
        return [self.state.clock, *[each.clock for each in with_clocks if each.clock]]

    def _tell_if_elsewhere(self, entrant: Entrant, notice: str) -> None:
        kiosk = self.hall.kiosks.of(entrant.player)
        if entrant.state == "waiting" and kiosk and kiosk.at != self.id:
            self.hall.outbox.tell_kiosk(kiosk.key, notice)

    def _game_in_play(self, player: int) -> Game:
        if player not in self.playing:
            raise Refused("You are not playing this deal.")
        if self.state.paused:
            raise Refused("The tournament is paused.")
        return self.playing[player]

    def _deal_in(self, entrant: Entrant, deal: PooledDeal) -> None:
        entrant.game = self.playing[entrant.player] = games.new_game(self.hall, deal)
        entrant.state, entrant.times_ms, entrant.last_home_ms, entrant.ticket = "playing", [], 0, ""
        self._save_entrant(entrant)

    def _move(self, entrant: Entrant, game: Game, move: str, at_ms: int) -> None:
        before = game.board
        games.make_move(game, move)
        self._board_changed(before, game.board)
        # The moves that finish a game by themselves take no time.
        entrant.times_ms += [at_ms] * (len(game.moves) - len(entrant.times_ms))
        if game.board.home > before.home:
            entrant.last_home_ms = at_ms
            self._note_progress(entrant, game.board.home, at_ms)
        self._save_entrant(entrant)
        if game.board.won:
            self._stop_playing(entrant, "won")

    def _note_progress(self, entrant: Entrant, home: int, at_ms: int) -> None:
        began_ms = self.state.played_ms
        if self.state.terms.format == "open":
            began_ms = sum(score.time_ms for score in entrant.scores)
        total = sum(score.home for score in entrant.scores) + home
        if not entrant.progress or total > entrant.progress[-1][1]:
            entrant.progress.append((began_ms + at_ms, total))

    def _score_deal(self, entrant: Entrant, deal_ms: int) -> None:
        entrant.scores.append(score_of_deal(entrant, deal_ms))
        self._save_entrant(entrant)
        if game := entrant.game:
            deal = TournamentDeal(self.id, len(entrant.scores), self.deals, deal_ms, self.state.terms.format)
            results.keep_game(self.hall, entrant, game, deal)

    def _finish(self) -> None:
        if not any(each.scores or each.run for each in self.entrants.values()):
            self.cancel()
            return
        self._enter("finished", ms(self.hall.settings.tournaments.podium_seconds))
        self.reveal_seeds()
        results.keep_result(self.hall, self.state, self.entrants, self.scoreboard.placings())

    def _withdraw(self, player: int) -> None:
        del self.entrants[player]
        self.hall.changes.entrants[self.id, player] = None
        self.hall.outbox.tell(player)
        self.hall.outbox.publish_lobby()
        self._publish()

    def _enter(self, phase: TournamentPhase, for_ms: int) -> None:
        state = self.state
        state.phase, state.due_at = phase, None
        state.paused &= not self.is_over
        state.clock = Clock.of(for_ms).run(self.hall.now_ms, not state.paused)
        self._save()

    def _save(self) -> None:
        self.hall.changes.rooms[self.id] = self.state
        self.hall.outbox.publish(self.id, "everyone")
        self.hall.outbox.publish(self.id, "racers")
        self.hall.outbox.publish_lobby()

    def _save_entrant(self, entrant: Entrant) -> None:
        if entrant.player in self.entrants:
            self.hall.changes.entrants[self.id, entrant.player] = entrant
        self.hall.outbox.tell(entrant.player)
        self._publish()

    def _publish(self) -> None:
        self.hall.outbox.publish(self.id, "everyone", within_ms=_SPECTATOR_DELAY_MS)
        self.hall.outbox.publish(self.id, "racers", within_ms=_RACER_DELAY_MS)


def score_of_deal(entrant: Entrant, deal_ms: int) -> Score:
    return deal_score(entrant.game.board.home if entrant.game else 0, entrant.last_home_ms, deal_ms)
