"""A race: all play each deal together, and the scores of the deals are added up."""

from collections import Counter
from typing import ClassVar

from msgspec.structs import replace

from cardhall_server.model.deal_pool import NoDealYet
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Entrant, Game, TournamentState
from cardhall_server.rooms.solitaire import house_racers
from cardhall_server.rooms.solitaire.tournament import SolitaireTournament, score_of_deal
from cardhall_server.rooms.tournament.hosted import STARTED, HostedTournament
from cardhall_server.settings.schema import ms
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import RacerState
from cardhall_shared.solitaire.board import Board
from cardhall_shared.tournament.standings import Score, deal_score, draw_ticket

_WAIT_FOR_A_DEAL_MS = 500


class Race(SolitaireTournament, HostedTournament):
    _state_on_missing_a_deal: ClassVar[RacerState] = "left"

    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state, entrants)
        self._bot_due_ms: dict[int, int] = {}
        self._covered_for = self._count_covered()

    # Coming and going

    def objection_to_newcomers(self) -> str | None:
        return STARTED if self.state.deal == self.stages else None

    def look_around(self) -> None:
        if self.playing and self._only_no_shows_remain() and len(self.playing) < self._dealt_in():
            self._end_deal()

    def _newcomer(self, player: int) -> Entrant:
        """After the start, a newcomer or someone who left comes in from the next deal."""
        ended = self.state.deal_lengths_ms[: self.state.deal - (self.state.phase == "racing")]
        return replace(super()._newcomer(player), scores=[deal_score(0, 0, length) for length in ended])

    def _walk_out(self, entrant: Entrant) -> None:
        if entrant.player in self.playing:
            self._stop_playing(entrant, "left")
        else:
            super()._walk_out(entrant)

    def _state_on_return(self, entrant: Entrant) -> RacerState:
        return "waiting" if entrant.game is None else "won" if entrant.game.board.won else "gave_up"

    # A deal

    def extend(self, by_ms: int) -> None:
        if self.state.phase == "racing":
            self.state.deal_lengths_ms[-1] += by_ms
        super().extend(by_ms)

    def _begin_stage(self) -> None:
        state, here = self.state, self._ready_to_begin(self._still_in())
        if not self._has_a_point(here):
            self._finish()
            return
        try:
            deal = self._take_deal()
        except NoDealYet:
            state.clock.extend(_WAIT_FOR_A_DEAL_MS + self.hall.now_ms - (state.clock.deadline_ms or 0))
            return
        state.deal_lengths_ms.append(ms(state.terms.deal_seconds))
        for entrant in self.entrants.values():
            if entrant.player in here:
                self._deal_in(entrant, deal)
            else:
                self._begin_without(self.entrants.change(entrant, game=None), self._state_on_missing_a_deal)
        self._covered_for = self._count_covered()
        self._pace_bots()
        self._enter("racing", state.deal_lengths_ms[-1])

    def _has_a_point(self, here: set[int]) -> bool:
        return not all(map(self.hall.players.is_house_bot, here))

    def _stage_due_ms(self) -> int | None:
        deadline_ms = self.state.clock.deadline_ms
        return None if deadline_ms is None else min([deadline_ms, *self._bot_due_ms.values()])

    def _tick_stage(self) -> None:
        if self.state.clock.has_run_out(self.hall.now_ms):
            self._end_deal()
        else:
            self._move_bots()

    def _has_stopped(self, entrant: Entrant, game: Game) -> None:
        self._covered_for.subtract(game.board.covered())
        self._bot_due_ms.pop(entrant.player, None)
        if self._only_no_shows_remain():
            self._end_deal()

    def _only_no_shows_remain(self) -> bool:
        """Nobody waits for someone whose kiosk is away, and who never made a move."""
        return all(
            not game.step and not self.hall.is_present(player) for player, game in self.playing.items()
        )

    def _end_deal(self) -> None:
        state, is_last = self.state, self.state.deal >= self.stages
        self._stop_everyone("out_of_time")
        self._covered_for.clear()
        self._bot_due_ms.clear()
        state.played_ms += max((each.last_home_ms for each in self.entrants.values() if each.game), default=0)
        for entrant in self.entrants.values():
            if entrant.game:
                self.entrants.change(entrant, ticket=draw_ticket(entrant.game.deal.seed, entrant.player))
            if self._deal_counts_for(entrant):
                self._score_deal(entrant, state.deal_lengths_ms[-1])
        self.reveal_seeds()
        self._end_stage(is_last=is_last)

    def _still_in(self) -> list[int]:
        return [each.player for each in self.entrants.values() if each.state != "eliminated"]

    def _dealt_in(self) -> int:
        return sum(each.game is not None for each in self.entrants.values())

    # How it is ranked

    def _deal_counts_for(self, entrant: Entrant) -> bool:
        return True

    def _scores_so_far(self, entrant: Entrant) -> list[Score]:
        if self.state.phase != "racing" or not self._deal_counts_for(entrant):
            return entrant.scores
        return [*entrant.scores, score_of_deal(entrant, self.state.deal_lengths_ms[-1])]

    # How it is shown

    def _spectators_may_see(self, card: Card) -> bool:
        """Racers can see the wall, so it shows a card only when none of them could learn from it."""
        return not self._covered_for[card]

    def _count_covered(self) -> Counter[Card]:
        return Counter(card for game in self.playing.values() for card in game.board.covered())

    def _board_changed(self, before: Board, after: Board) -> None:
        self._covered_for.subtract(before.covered() - after.covered())

    # House bots

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        self._pace_bots()

    def resume(self, grace_ms: int) -> None:
        super().resume(grace_ms)
        self._pace_bots(after_ms=grace_ms)

    def _move_bots(self) -> None:
        now_ms, clock = self.hall.now_ms, self.state.clock
        for bot in [bot for bot, due_ms in self._bot_due_ms.items() if due_ms <= now_ms]:
            entrant, game = self.entrants[bot], self.playing[bot]
            # With no person left to race, bots play out at speed, but are timed as if they had not.
            at_ms = max(clock.elapsed(now_ms), max(entrant.times_ms, default=0) + house_racers.pause_ms(game))
            if at_ms >= clock.total_ms:
                self._stop_playing(entrant, "out_of_time")
            elif move := house_racers.next_move(game):
                self._move(bot, move, at_ms)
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
