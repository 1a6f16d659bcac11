"""A solitaire tournament: a countdown, then deals with a break between each, then the podium."""

from cardhall_server.changes import FinishedTournament
from cardhall_server.house import House
from cardhall_server.leaderboards import PEOPLE_FOR_A_TITLE
from cardhall_server.news import Audience
from cardhall_server.rooms import games, race
from cardhall_server.rooms.room import Room
from cardhall_server.rooms.scoreboard import Scoreboard, score_of_deal
from cardhall_server.settings import ms
from cardhall_server.state import Clock, Entrant, Game, TournamentState
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.protocol.views import (
    EntrantOwn,
    RacerState,
    TournamentPhase,
    TournamentResult,
    TournamentView,
)
from cardhall_shared.records.record import SolitaireEnding, TournamentDeal

_SHORT_COUNTDOWN_MS = 3000
_SPECTATOR_DELAY_MS = 150
_RACER_DELAY_MS = 750

_ENDINGS: dict[RacerState, SolitaireEnding] = {"won": "won", "out_of_time": "out_of_time"}


class Tournament(Room):
    def __init__(self, house: House, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(house, state.id)
        self.state = state
        self.entrants = {entrant.player: entrant for entrant in entrants}
        self.scoreboard = Scoreboard(house, state, self.entrants)
        self._race = race.Race(entrants)
        self._bot_due_ms: dict[int, int] = {}

    @classmethod
    def open(cls, house: House, host: int, terms: OpenTournament, countdown_ms: int) -> "Tournament":
        clock = Clock.of(countdown_ms).run(house.now_ms)
        state = TournamentState(
            house.new_id(), host, terms.preset, terms.deals, ms(terms.deal_seconds), clock
        )
        tournament = cls(house, state, [])
        tournament.join(host)
        for _ in range(house.settings.house_bots):
            tournament.join(house.hire_bot(state.id))
        tournament._save()
        return tournament

    @property
    def is_over(self) -> bool:
        return self.state.phase in ("finished", "cancelled")

    # What players ask for

    def check_entry(self, player: int) -> None:
        if self.is_over:
            raise Refused("That tournament is over.")
        if player not in self.entrants and self.state.phase != "waiting":
            raise Refused("That tournament has started, but you can watch it.")
        if player not in self.entrants and len(self.entrants) >= limits.ENTRANTS:
            raise Refused("That tournament is full, but you can watch it.")

    def join(self, player: int) -> None:
        """Someone who left after the start comes back in from the next deal."""
        self.check_entry(player)
        entrant = self.entrants.setdefault(player, Entrant(self.id, player))
        if entrant.state == "left":
            game = entrant.game
            entrant.state = "waiting" if game is None else "won" if game.board.won else "gave_up"
        self._save_entrant(entrant)
        self.house.news.publish_lobby()

    def leave(self, player: int) -> None:
        entrant = self.entrants.get(player)
        if entrant is None or self.is_over:
            return
        if self.state.phase == "waiting" and entrant.state != "left":
            self._withdraw(player)
        elif entrant.state == "playing":
            self._stop_playing(entrant, "left")
        else:
            entrant.state = "left"
            self._save_entrant(entrant)

    def keep_place(self, player: int) -> None:
        """For an account that is signing out: it stays entered, and plays if it is back for a deal."""
        if self.state.phase == "waiting" and player in self.entrants:
            self.entrants[player].state = "left"
            self._save_entrant(self.entrants[player])

    def start_now(self, player: int) -> None:
        if not self._can_start(player):
            raise Refused("Only the host can start a tournament, while it is waiting.")
        if self.state.clock.left(self.house.now_ms) > _SHORT_COUNTDOWN_MS:
            self._enter("waiting", _SHORT_COUNTDOWN_MS)

    def move(self, player: int, game_id: int, step: int, move: str) -> None:
        game = self._game_in_play(player)
        games.check_is_current(game, game_id, step)
        self._move(self.entrants[player], game, move, self._elapsed_ms())
        self.house.note_move(player, self.id, move)

    def give_up(self, player: int, game_id: int) -> None:
        games.check_is_current(self._game_in_play(player), game_id)
        self._stop_playing(self.entrants[player], "gave_up")

    # What the hall asks

    def player_ids(self) -> set[int]:
        return self.state.player_ids() | self.entrants.keys()

    def audience(self, player: int | None) -> Audience:
        return "racers" if player in self._race.playing else "everyone"

    def view(self, audience: Audience) -> TournamentView:
        return self.scoreboard.view(self._race if audience == "everyone" else None)

    def own(self, player: int) -> EntrantOwn | None:
        entrant = self.entrants.get(player)
        if entrant is None or entrant.state == "left":
            return None
        game = games.game_view(entrant.game, in_play=entrant.state == "playing") if entrant.game else None
        return EntrantOwn(self.scoreboard.standing(player), game, self._can_start(player))

    def clock(self) -> Clock:
        return self.state.clock

    def due_ms(self) -> int | None:
        assert self.state.clock.deadline_ms is not None
        return min([self.state.clock.deadline_ms, *self._bot_due_ms.values()])

    def tick(self) -> None:
        if not self.state.clock.has_run_out(self.house.now_ms):
            self._move_bots()
        elif self.state.phase == "racing":
            self._end_deal()
        elif self.is_over:
            self.closed = True
        elif self._people():
            self._begin_deal()
        elif self.state.deal:
            self._finish()
        else:
            self._enter("cancelled", _SHORT_COUNTDOWN_MS)

    def resume(self, grace_ms: int) -> None:
        self.state.elapsed_floor_ms = self._elapsed_ms()
        self.state.clock.extend(grace_ms)
        self._pace_bots(after_ms=grace_ms)
        self._save()

    def look_around(self) -> None:
        self._publish()

    def reveal_seeds(self) -> None:
        self.house.changes.revealed_seeds += {each.game.seed for each in self.entrants.values() if each.game}

    # Running the deals

    def _begin_deal(self) -> None:
        self.state.deal += 1
        self.state.elapsed_floor_ms = 0
        seed = self.house.entropy("deal")
        for entrant in self.entrants.values():
            entrant.game, entrant.times_ms, entrant.last_home_ms = None, [], 0
            if entrant.state != "left":
                entrant.state, entrant.game = "playing", games.new_game(self.house, self.state.preset, seed)
            self._save_entrant(entrant)
        self._race = race.Race(self.entrants.values())
        self._pace_bots()
        self._enter("racing", self.state.deal_ms)

    def _move(self, entrant: Entrant, game: Game, move: str, at_ms: int) -> None:
        home = game.board.home
        self._race.move(game, move)
        entrant.times_ms.append(at_ms)
        if game.board.home > home:
            entrant.last_home_ms = at_ms
        self._save_entrant(entrant)
        if game.board.won:
            self._stop_playing(entrant, "won")

    def _stop_playing(self, entrant: Entrant, state: RacerState) -> None:
        entrant.state = state
        self._race.drop(entrant.player)
        self._bot_due_ms.pop(entrant.player, None)
        self._save_entrant(entrant)
        if not self._race.playing:
            self._end_deal()

    def _end_deal(self) -> None:
        state = self.state
        for entrant in self.entrants.values():
            if entrant.state == "playing":
                entrant.state = "out_of_time"
            entrant.score += score_of_deal(entrant, state.deal_ms)
            self._save_entrant(entrant)
            if entrant.game:
                self._record(entrant, entrant.game)
        self._race, self._bot_due_ms = race.Race(), {}
        self.reveal_seeds()
        if state.deal < state.deals and self._people():
            self._enter("break", ms(self.house.settings.tournaments.break_seconds))
        else:
            self._finish()

    def _record(self, entrant: Entrant, game: Game) -> None:
        deal = TournamentDeal(self.id, self.state.deal, self.state.deals, self.state.deal_ms)
        ended = "won" if game.board.won else _ENDINGS.get(entrant.state, "gave_up")
        finished = games.finished_game(self.id, entrant.player, game, ended, deal, tuple(entrant.times_ms))
        self.house.changes.games.append(finished)

    def _finish(self) -> None:
        house = self.house
        self._enter("finished", ms(house.settings.tournaments.podium_seconds))
        placings = self.scoreboard.placings()
        people = sum(not each.player.bot for each in placings)
        for placing in placings:
            player, won = (
                placing.player.id,
                placing.place == 1 and placing.score.home > 0 and len(placings) > 1,
            )
            house.players.add_to_tally(player, tournaments=1, tournament_wins=int(won))
            if won and people >= PEOPLE_FOR_A_TITLE and house.players.is_account(player):
                house.leaderboards.add(player, "titles", 1)
        house.changes.tournaments.append(FinishedTournament(self.state, placings))
        result = TournamentResult(
            self.id, self.state.preset, len(placings), tuple(placings[: limits.LISTED_PODIUM])
        )
        house.results[:] = [result, *house.results][: limits.LISTED_RESULTS]

    def _withdraw(self, player: int) -> None:
        del self.entrants[player]
        self.house.changes.entrants[self.id, player] = None
        self.house.news.publish_lobby()
        people = [each for each in self.entrants if not self.house.players.is_house_bot(each)]
        if not people:
            self._enter("cancelled", _SHORT_COUNTDOWN_MS)
        elif player == self.state.host:
            self.state.host = people[0]
            self._save()
        self._publish()

    def _move_bots(self) -> None:
        now_ms = self.house.now_ms
        for bot in [bot for bot, due_ms in self._bot_due_ms.items() if due_ms <= now_ms]:
            entrant, game = self.entrants[bot], self._race.playing[bot]
            # With no person left to race, bots play out at speed, but are timed as if they had not.
            at_ms = max(self._elapsed_ms(), max(entrant.times_ms, default=0) + race.bot_pause_ms(game))
            if at_ms >= self.state.deal_ms:
                self._stop_playing(entrant, "out_of_time")
            elif move := race.bot_move(game):
                self._move(entrant, game, move, at_ms)
            else:
                self._stop_playing(entrant, "gave_up")
            if bot in self._bot_due_ms:
                only_bots = len(self._race.playing) == len(self._bot_due_ms)
                self._bot_due_ms[bot] = now_ms + (
                    race.BOT_HURRIED_MS if only_bots else race.bot_pause_ms(game)
                )

    def _pace_bots(self, after_ms: int = 0) -> None:
        self._bot_due_ms = {
            player: self.house.now_ms + after_ms + race.bot_pause_ms(game)
            for player, game in self._race.playing.items()
            if self.house.players.is_house_bot(player)
        }

    def _elapsed_ms(self) -> int:
        return max(self.state.elapsed_floor_ms, self.state.deal_ms - self.state.clock.left(self.house.now_ms))

    def _people(self) -> list[int]:
        still_in = [player for player, entrant in self.entrants.items() if entrant.state != "left"]
        return [player for player in still_in if not self.house.players.is_house_bot(player)]

    def _can_start(self, player: int) -> bool:
        return player == self.state.host and self.state.phase == "waiting"

    def _game_in_play(self, player: int) -> Game:
        if player not in self._race.playing:
            raise Refused("You are not playing this deal.")
        return self._race.playing[player]

    def _enter(self, phase: TournamentPhase, for_ms: int) -> None:
        self.state.phase, self.state.clock = phase, Clock.of(for_ms).run(self.house.now_ms)
        self._save()

    def _save(self) -> None:
        self.house.changes.rooms[self.id] = self.state
        self.house.news.publish(self.id, "everyone")
        self.house.news.publish(self.id, "racers")
        self.house.news.publish_lobby()

    def _save_entrant(self, entrant: Entrant) -> None:
        self.house.changes.entrants[self.id, entrant.player] = entrant
        self.house.news.tell(entrant.player)
        self._publish()

    def _publish(self) -> None:
        self.house.news.publish(self.id, "everyone", within_ms=_SPECTATOR_DELAY_MS)
        self.house.news.publish(self.id, "racers", within_ms=_RACER_DELAY_MS)
