"""A race or a knockout: a countdown, deals that all play together with breaks between, and a podium."""

from collections import Counter

from cardhall_server.model.deal_pool import NoDealYet
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Entrant, TournamentState
from cardhall_server.rooms.solitaire import house_racers
from cardhall_server.rooms.tournament.hosted import STARTED, HostedTournament
from cardhall_server.rooms.tournament.tournament import score_of_deal
from cardhall_server.settings.schema import ms
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import RacerState
from cardhall_shared.solitaire.board import Board
from cardhall_shared.tournament import standings
from cardhall_shared.tournament.standings import Score

_WAIT_FOR_A_DEAL_MS = 500


class TimedTournament(HostedTournament):
    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state, entrants)
        self._bot_due_ms: dict[int, int] = {}
        self._covered_for = self._count_covered()

    @property
    def deals(self) -> int:
        if not self._is_knockout:
            return self.state.terms.deals
        if self.state.phase in ("waiting", "break"):
            return self.state.deal + standings.knockout_deals(len(self._still_in()))
        return self.state.deal - 1 + standings.knockout_deals(self._dealt_in())

    def objection_to_newcomers(self) -> str | None:
        if self.state.deal and (self._is_knockout or self.state.deal == self.deals):
            return STARTED
        return None

    def scores_so_far(self, entrant: Entrant) -> list[Score]:
        if self.state.phase != "racing" or (self._is_knockout and entrant.game is None):
            return entrant.scores
        return [*entrant.scores, score_of_deal(entrant, self.state.deal_lengths_ms[-1])]

    def spectators_may_see(self, card: Card) -> bool:
        """Racers can see the wall, so it shows a card only when none of them could learn from it."""
        return self.hall.settings.tournaments.live_boards or not self._covered_for[card]

    def going_on(self) -> int | None:
        if not self._is_knockout or self.state.phase not in ("racing", "break"):
            return None
        return self._survivors()

    def extend(self, by_ms: int) -> None:
        if self.state.phase == "racing":
            self.state.deal_lengths_ms[-1] += by_ms
        super().extend(by_ms)

    def disqualify(self, player: int) -> None:
        super().disqualify(player)
        self._make_the_cut()

    def look_around(self) -> None:
        super().look_around()
        if self.playing and self._only_no_shows_remain() and len(self.playing) < self._dealt_in():
            self._end_deal()

    def due_ms(self) -> int | None:
        deadline_ms = self.state.clock.deadline_ms
        bots_due_ms = self._bot_due_ms.values() if self.state.phase == "racing" else ()
        return None if deadline_ms is None else min([deadline_ms, *bots_due_ms])

    def tick(self) -> None:
        if not self.state.clock.has_run_out(self.hall.now_ms):
            self._move_bots()
        elif self.state.phase == "racing":
            self._end_deal()
        elif self.is_over:
            self.closed = True
        else:
            self._begin_deal()

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self._pace_bots()

    def resume(self, grace_ms: int) -> None:
        super().resume(grace_ms)
        self._pace_bots(after_ms=grace_ms)

    @property
    def _is_knockout(self) -> bool:
        return self.state.terms.format == "knockout"

    def _still_in(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.state != "eliminated"]

    def _dealt_in(self) -> int:
        return sum(each.game is not None for each in self.entrants.values())

    def _survivors(self) -> int:
        """Of a deal that has been played, at least the two finalists go on, even after a disqualification."""
        half = standings.survivors(self._dealt_in())
        return max(half, standings.FINALISTS) if self.state.phase == "break" else half

    def _newcomer(self, player: int) -> Entrant:
        """After the start, a newcomer or someone who left comes in from the next deal."""
        entrant = super()._newcomer(player)
        ended = self.state.deal_lengths_ms[: self.state.deal - (self.state.phase == "racing")]
        entrant.scores = [standings.deal_score(0, 0, length) for length in ended]
        return entrant

    def _state_on_return(self, entrant: Entrant) -> RacerState:
        return "waiting" if entrant.game is None else "won" if entrant.game.board.won else "gave_up"

    def _begin_deal(self) -> None:
        state, is_bot = self.state, self.hall.players.is_house_bot
        here = {each.player for each in self._still_in() if each.state != "left" and self._is_here(each)}
        if not self._has_a_point(here, [each for each in self.entrants if not is_bot(each)]):
            self._finish()
            return
        try:
            deal = self.hall.deal_pool.take(state.terms.preset, self.grade)
        except NoDealYet:
            state.clock.extend(_WAIT_FOR_A_DEAL_MS + self.hall.now_ms - (state.clock.deadline_ms or 0))
            self._save()
            return
        state.deal_lengths_ms.append(ms(state.terms.deal_seconds))
        for entrant in self.entrants.values():
            if entrant.player in here:
                self._deal_in(entrant, deal)
            else:
                self._tell_if_elsewhere(entrant, "A tournament that you entered has started without you.")
                entrant.game, entrant.state = None, "eliminated" if self._is_knockout else "left"
                self._save_entrant(entrant)
        self._covered_for = self._count_covered()
        self._pace_bots()
        self._enter("racing", state.deal_lengths_ms[-1])

    def _has_a_point(self, here: set[int], people: list[int]) -> bool:
        """Bots alone go on only to finish a knockout in which they have beaten the people."""
        return bool(here) if self._is_knockout and self.state.deal else not here.isdisjoint(people)

    def _count_covered(self) -> Counter[Card]:
        return Counter(card for game in self.playing.values() for card in game.board.covered())

    def _board_changed(self, before: Board, after: Board) -> None:
        self._covered_for.subtract(before.covered() - after.covered())

    def _stop_playing(self, entrant: Entrant, state: RacerState) -> None:
        self._covered_for.subtract(self.playing[entrant.player].board.covered())
        self._bot_due_ms.pop(entrant.player, None)
        super()._stop_playing(entrant, state)
        if self._only_no_shows_remain():
            self._end_deal()

    def _only_no_shows_remain(self) -> bool:
        """Nobody waits for someone whose kiosk is away, and who never made a move."""
        return all(
            not game.step and not self.hall.is_present(player) for player, game in self.playing.items()
        )

    def _end_deal(self) -> None:
        state, is_last = self.state, self.state.deal >= self.deals
        for player in self.playing:
            self.entrants[player].state = "out_of_time"
        self.playing.clear()
        self._covered_for.clear()
        self._bot_due_ms.clear()
        state.played_ms += max((each.last_home_ms for each in self.entrants.values() if each.game), default=0)
        for entrant in self.entrants.values():
            if entrant.game:
                entrant.ticket = standings.draw_ticket(entrant.game.deal.seed, entrant.player)
            if entrant.game or not self._is_knockout:
                self._score_deal(entrant, state.deal_lengths_ms[-1])
        self.reveal_seeds()
        if is_last:
            self._finish()
            return
        self._enter("break", ms(self.hall.settings.tournaments.break_seconds))
        self._make_the_cut()

    def _make_the_cut(self) -> None:
        if not self._is_knockout or self.state.phase != "break":
            return
        going_on = self._survivors()
        for position, player in enumerate(self.scoreboard.rank()):
            entrant = self.entrants[player]
            if position >= going_on:
                entrant.state = "eliminated"
            elif entrant.state == "eliminated":
                entrant.state = "waiting"
            self._save_entrant(entrant)

    def _move_bots(self) -> None:
        now_ms, clock = self.hall.now_ms, self.state.clock
        for bot in [bot for bot, due_ms in self._bot_due_ms.items() if due_ms <= now_ms]:
            entrant, game = self.entrants[bot], self.playing[bot]
            # With no person left to race, bots play out at speed, but are timed as if they had not.
            at_ms = max(clock.elapsed(now_ms), max(entrant.times_ms, default=0) + house_racers.pause_ms(game))
            if at_ms >= clock.total_ms:
                self._stop_playing(entrant, "out_of_time")
            elif move := house_racers.next_move(game):
                self._move(entrant, game, move, at_ms)
            else:
                self._stop_playing(entrant, "gave_up")
            if bot in self._bot_due_ms:
                only_bots = len(self.playing) == len(self._bot_due_ms)
                self._bot_due_ms[bot] = now_ms + (
                    house_racers.HURRIED_MS if only_bots else house_racers.pause_ms(game)
                )

    def _pace_bots(self, after_ms: int = 0) -> None:
        self._bot_due_ms = {
            player: self.hall.now_ms + after_ms + house_racers.pause_ms(game)
            for player, game in self.playing.items()
            if self.hall.players.is_house_bot(player)
        }
