"""A blackjack tournament by turns: each stage's heats are played in waves, as screens come free."""

from math import ceil, log2

from msgspec.structs import replace

from cardhall_server.model.state import Entrant
from cardhall_server.rooms.blackjack.heat import Heat, best_first
from cardhall_server.rooms.blackjack.tournament import BlackjackTournament
from cardhall_server.rooms.tournament.by_turns import ByTurns
from cardhall_server.rooms.tournament.screens import Screens
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.views import RacerState
from cardhall_shared.tournament import turns
from cardhall_shared.tournament.standings import Rank
from cardhall_shared.tournament.ties import places
from cardhall_shared.tournament.turns import SMALLEST_HEAT


class BlackjackByTurns(ByTurns, BlackjackTournament):
    # How it is planned

    @classmethod
    def length_s(cls, terms: Terms, people: int, kiosks: int, break_s: float) -> float:
        return turns.blackjack_s(people, kiosks, terms.heat_size, terms.rounds, break_s)

    def turn_s(self, kiosks: int) -> float:
        players = max(SMALLEST_HEAT, min(kiosks, self._most))
        return turns.heat_s(players, self.state.terms.rounds, self.hall.settings.tournaments.break_seconds)

    def still_to_play(self) -> list[int]:
        return [each.player for each in self.entrants.values() if each.state != "eliminated"]

    @property
    def stages(self) -> int:
        queue = self.queue
        return self.state.stage + (0 if queue.final else max(1, ceil(log2(queue.heats or 2))))

    def going_on(self) -> int | None:
        if self.state.phase not in ("racing", "break"):
            return None
        return self.queue.going_on[-1] if self.queue.going_on else 1

    @property
    def _most(self) -> int:
        return min(self.state.terms.heat_size or SEATS, SEATS)

    # Stages

    def _begin_stage(self) -> None:
        state, queue = self.state, self.queue
        if state.stage:
            queue.line = queue.byes + self.through()
        state.stage, state.seated = state.stage + 1, len(queue.line)
        queue.byes, queue.going_on, queue.heats = [], [], 0
        self._enter("racing", 0)

    def _call_next(self, screens: Screens) -> None:
        queue = self.queue
        if not (queue.line or self.gathered()):
            if not self.heats:
                self._close_stage()
            return
        if not queue.heats:
            self._plan_stage(screens)
        if players := self._gather_final(screens) if queue.final else self._gather_heat(screens):
            self._seat(players)
        queue.closed |= queue.final or not queue.line

    def _plan_stage(self, screens: Screens) -> None:
        queue, most = self.queue, self._most
        people, at_kiosks = len(queue.line), len(self._without_screens(queue.line))
        queue.final = people <= most and self._final_can_seat(queue.line, screens)
        queue.screens = max(SMALLEST_HEAT, min(most, screens.kiosks + people - at_kiosks))
        queue.heats = max(ceil(people / most), ceil(at_kiosks / max(screens.kiosks, 1)))

    def _gather_heat(self, screens: Screens) -> list[int]:
        """Returns its players when all have come. The next in line takes the seat of any who does not."""
        queue, gathered = self.queue, len(self.gathered())
        if not gathered:
            party = self._next_heat(screens)
            queue.heat_size = len(party)
        for player in self._uncalled(screens) if gathered else party:
            if len(self.gathered()) < queue.heat_size:
                self._call(player, screens)
        if len(self.gathered()) == 1 and queue.line:
            self._wait_for_screens(screens, self._without_screens(self.gathered() + queue.line[:1]))
            return []
        return [] if self._called() else self.gathered()

    def _next_heat(self, screens: Screens) -> list[int]:
        """Those at the front, once enough kiosks are free, with any who have screens of their own."""
        queue, waiting = self.queue, self._uncalled(screens)
        on_their_own = [each for each in waiting if screens.has_own(self.state, each)]
        others = [each for each in waiting if not screens.has_own(self.state, each)]
        kiosks = min(screens.kiosks, self._most)
        party = others[: turns.heat_size(len(others), kiosks)] if kiosks else []
        if not screens.can_seat(party):
            self._wait_for_screens(screens, party)
            party = []
        if seats := self._most - len(party):
            party += on_their_own[: turns.heat_size(len(on_their_own), seats)]
        if len(party) < min(SMALLEST_HEAT, len(queue.line)):
            self.needs_screens |= bool(others) and screens.kiosks < SMALLEST_HEAT
            return []
        if len(queue.line) != len(party) + 1:
            return party
        if len(party) > SMALLEST_HEAT:
            return party[:-1]
        # The bye goes to the front of the line, so that it cannot be had by coming late.
        lucky = min(queue.line, key=lambda each: each in queue.missed)
        queue.line.remove(lucky)
        queue.byes.append(lucky)
        return self._next_heat(screens)

    def _seat(self, players: list[int]) -> None:
        queue = self.queue
        if len(players) == 1 and not queue.final:
            queue.byes += players
            self._set_step(players[0], "over", self.hall.settings.tournaments.break_seconds)
            return
        queue.going_on.append(1 if queue.final else turns.going_on(len(players), queue.heats, queue.screens))
        for player in players:
            self._set_step(player, "playing")
        self._open_heat(len(queue.going_on), self._drawn(players))
        self._update_entrants()

    def _last_heat_closed(self) -> None:
        """There may be more to come."""

    def _close_stage(self) -> None:
        self.queue.closed = True
        if self.queue.final or not (self.queue.byes or self.through()):
            self._finish_as_it_stands()
        else:
            self._end_stage(is_last=False)

    def _finish_as_it_stands(self) -> None:
        """If nobody came to this stage, the best of the last one wins."""
        if not self.through() and (runs := self.runs()):
            self.state.stage = max(run.stage for run in runs.values())
            self.queue.final = False
        self._finish()

    # Who is still in

    def through(self) -> list[int]:
        if self.state.phase == "finished" and not self.queue.final:
            last = {player: run for player, run in self.runs().items() if run.stage == self.state.stage}
            return best_first(last, self.entrants)[:1]
        return super().through()

    def ranks(self) -> list[Rank]:
        """Until the end, those who have yet to play in this stage stand above any who are out."""
        ranks = {each.player: each for each in super().ranks()}
        if self.is_over:
            return list(ranks.values())
        keys = {player: (self._group_of(self.entrants[player]), each.place) for player, each in ranks.items()}
        return [replace(ranks[player], place=place) for player, place in places(keys).items()]

    def _group_of(self, entrant: Entrant) -> int:
        if entrant.state == "eliminated":
            return 2
        return 0 if entrant.run and entrant.run.stage == self.state.stage else 1

    def _update_entrants(self) -> None:
        """Those who have yet to play in this stage stay as they are."""
        through = set(self.through())
        for player, run in self.runs().items():
            if run.stage != self.state.stage:
                continue
            entrant, state = self.entrants[player], self._state_of(run, player in through)
            if state != "playing":
                self._end_turn(player)
            if state != entrant.state and (state, entrant.state) != ("playing", "left"):
                self.entrants.change(entrant, state=state)

    def _state_on_return(self, entrant: Entrant) -> RacerState:
        return "playing"

    def _heat_shown(self, player: int | None, following: int | None) -> Heat | None:
        """Walls show a heat that is the only one in play."""
        only = next(iter(self.heats.values())) if player is None and len(self.heats) == 1 else None
        return super()._heat_shown(player, following) or only
