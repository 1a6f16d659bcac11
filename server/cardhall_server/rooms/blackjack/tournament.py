"""A blackjack tournament: a countdown, stages of tables with breaks between, a final, and a podium.

Kiosks stay in the tournament's room throughout. Each table in play is an audience of that room.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Entrant, HeatState, Kiosk, Seat, TableState, TournamentState
from cardhall_server.rooms.blackjack.dealing import new_shoe
from cardhall_server.rooms.blackjack.heat import Heat
from cardhall_server.rooms.blackjack.seating import PLACES_FOR_PEOPLE
from cardhall_server.rooms.blackjack.stack_board import StackBoard
from cardhall_server.rooms.tournament.hosted import STARTED, HostedTournament
from cardhall_server.settings.schema import TableSettings, ms
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import AtTable, Bet, Decide, Playing
from cardhall_shared.protocol.views import ClockView, Own, RacerState, View
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.stacks import Run


class BlackjackTournament(HostedTournament):
    def __init__(
        self,
        hall: HallState,
        state: TournamentState,
        entrants: list[Entrant],
        heats: Iterable[HeatState] = (),
    ) -> None:
        super().__init__(hall, state, entrants)
        self.heats = {each.number: Heat(hall, each, state, self.entrants) for each in heats}
        self.scoreboard = StackBoard(self)

    @property
    def deals(self) -> int:
        state = self.state
        return (
            state.stage - 1 + stacks.stages_for(state.seated)
            if state.stage
            else stacks.stages_for(len(self.entrants))
        )

    @property
    def is_in_play(self) -> bool:
        return bool(self.heats)

    def objection_to_newcomers(self) -> str | None:
        return STARTED if self.state.stage else None

    def going_on(self) -> int | None:
        return stacks.going_on(self.state.seated) if self.state.phase in ("racing", "break") else None

    def runs(self) -> dict[int, Run]:
        return {player: each.run for player, each in self.entrants.items() if each.run}

    def through(self) -> list[int]:
        """From the tables of this stage that have finished. After the final, it is the winner."""
        tables = stacks.by_table(self.runs(), self.state.stage)
        done = [runs for number, runs in tables.items() if self._has_finished(number)]
        return [
            each for runs in done for each in stacks.best_first(runs)[: stacks.going_on(self.state.seated)]
        ]

    # What players ask for

    def handle(self, kiosk: Kiosk, player: int, action: Playing) -> None:
        if isinstance(action, Bet | Decide):
            self._play(player, action)
        elif isinstance(action, AtTable):
            raise Refused("That cannot be done at a tournament table.")
        else:
            super().handle(kiosk, player, action)

    def _play(self, player: int, action: Bet | Decide) -> None:
        if (heat := self._heat_of(player)) is None or heat.id != action.table:
            raise Refused("You are not playing at that table.")
        if self.state.paused:
            raise Refused("The tournament is paused.")
        with self._at(heat):
            if isinstance(action, Bet):
                heat.bet(player, action)
            else:
                heat.decide(player, action)

    def join(self, player: int) -> None:
        super().join(player)
        self._look_at(self._heat_of(player))

    def leave(self, player: int) -> None:
        super().leave(player)
        self._look_at(self._heat_of(player))

    # What the operator asks for

    def extend(self, by_ms: int) -> None:
        for heat in self.heats.values():
            heat.table.clock.extend(by_ms * (not heat.state.paced))
            heat.save()
        super().extend(by_ms)

    def cancel(self) -> None:
        self.clear_away()
        super().cancel()

    def disqualify(self, player: int) -> None:
        heat = self._heat_of(player)
        if heat and (place := heat.place_of(player)) is not None:
            heat.remove(place)
        super().disqualify(player)
        self._look_at(heat)
        if not self.is_over:
            self._update_entrants()

    # What the hall asks

    def player_ids(self) -> set[int]:
        return super().player_ids().union(*[heat.state.player_ids() for heat in self.heats.values()])

    def audience(self, player: int | None, following: int | None = None) -> Audience:
        heat = self._heat_shown(player, following)
        return heat.id if heat else "everyone"

    def view(self, audience: Audience) -> View:
        heat = next((heat for heat in self.heats.values() if heat.id == audience), None)
        return heat.view() if heat else super().view(audience)

    def own(self, player: int, following: int | None = None) -> Own | None:
        if (heat := self._heat_shown(player, following)) is None:
            return super().own(player)
        place = heat.place_of(player)
        return None if place is None else heat.own(place)

    def clock_view(self, player: int | None, following: int | None = None) -> ClockView | None:
        if self.state.phase != "racing":
            return super().clock_view(player)
        heat = self._heat_shown(player, following)
        if heat is None or heat.state.paced or self.state.paused:
            return None
        return ClockView(heat.table.clock.left(self.hall.now_ms), heat.table.clock.total_ms)

    def due_ms(self) -> int | None:
        clocks = [heat.table.clock for heat in self.heats.values()] or [self.state.clock]
        return min((clock.deadline_ms for clock in clocks if clock.deadline_ms is not None), default=None)

    def tick(self) -> None:
        if self.is_over:
            self.closed = True
        elif not self.heats:
            self._begin_stage()
        for heat in [each for each in self.heats.values() if each.table.clock.has_run_out(self.hall.now_ms)]:
            if heat.state.finished:
                self._close_heat(heat)
            else:
                with self._at(heat):
                    heat.tick()

    def look_around(self) -> None:
        super().look_around()
        for heat in self.heats.values():
            self._look_at(heat)

    def clear_away(self) -> None:
        while self.heats:
            self.heats.popitem()[1].close()

    # Stages

    def _begin_stage(self) -> None:
        state, is_bot = self.state, self.hall.players.is_house_bot
        players = self.through() if state.stage else list(self.entrants)
        here = {
            each
            for each in players
            if self.entrants[each].state != "left" and self._is_here(self.entrants[each])
        }
        if not players or (not state.stage and all(map(is_bot, here))):
            self.cancel()
            return
        for absent in [self.entrants[player] for player in players if player not in here]:
            self._tell_if_elsewhere(absent, "A tournament that you entered has started without you.")
            absent.state = "left"
        state.stage, state.seated = state.stage + 1, len(players)
        Random(self.hall.entropy("draw")).shuffle(players)
        tables = stacks.tables_for(len(players))
        for index in range(tables):
            self._open_heat(index + 1, players[index::tables])
        self._enter("racing", 0)
        self._update_entrants()

    def _open_heat(self, number: int, players: list[int]) -> None:
        hall, state, terms = self.hall, self.state, self.state.terms
        seats = dict(zip(sorted(PLACES_FOR_PEOPLE[: len(players)]), map(Seat, players), strict=True))
        table_terms = TableSettings(terms.name or "Tournament", terms.min_bet, terms.max_bet)
        table = TableState(hall.new_id(), table_terms, 1, new_shoe(hall, table_terms), Clock.of(0), seats)
        heat = self.heats[number] = Heat(
            hall, HeatState(self.id, number, table, min(seats)), state, self.entrants
        )
        for place, seat in seats.items():
            heat.stacks.issue(seat.player, chips(terms.stack))
            self.entrants[seat.player].run = Run(state.stage, number, place, chips(terms.stack))
            self._save_entrant(self.entrants[seat.player])
        heat.ask_next()

    def _close_heat(self, heat: Heat) -> None:
        self.heats.pop(heat.state.number).close()
        if self.heats:
            self._save()
        elif not self.through():
            self.cancel()
        elif self.state.seated <= SEATS:
            self._finish()
        else:
            self._enter("break", ms(self.hall.settings.tournaments.break_seconds))

    @contextmanager
    def _at(self, heat: Heat) -> Iterator[None]:
        """Every call that may end a round is made in here."""
        before = heat.state.rounds_scored, heat.state.finished
        yield
        if (heat.state.rounds_scored, heat.state.finished) != before:
            self._update_entrants()

    def _look_at(self, heat: Heat | None) -> None:
        if heat:
            with self._at(heat):
                heat.look_around()

    def _update_entrants(self) -> None:
        through = set(self.through())
        for player, run in self.runs().items():
            entrant, state = self.entrants[player], self._state_of(run, player in through)
            has_left = entrant.state == "left" or (
                entrant.state == "eliminated" and not self._is_here(entrant)
            )
            state = "left" if has_left and state in ("playing", "waiting") else state
            if state != entrant.state:
                entrant.state = state
                self._save_entrant(entrant)
        self._publish()

    def _state_of(self, run: Run, is_through: bool) -> RacerState:
        if is_through:
            return "won" if self.state.seated <= SEATS else "waiting"
        is_out = run.stage < self.state.stage or run.broke_in or self._has_finished(run.table)
        return "eliminated" if is_out else "playing"

    def _state_on_return(self, entrant: Entrant) -> RacerState:
        return self._state_of(entrant.run, entrant.player in self.through()) if entrant.run else "waiting"

    def _has_finished(self, table: int) -> bool:
        return table not in self.heats or self.heats[table].state.finished

    def _heat_of(self, player: int | None) -> Heat | None:
        run = self.entrants[player].run if player in self.entrants else None
        return self.heats.get(run.table) if run and run.stage == self.state.stage else None

    def _heat_shown(self, player: int | None, following: int | None) -> Heat | None:
        """One's own table while playing at it, then any that one follows. Everyone sees the final."""
        own = self._heat_of(player)
        if own and player is not None and self.entrants[player].state == "playing":
            return own
        return self._heat_of(following) or own or (self.heats.get(1) if self.state.seated <= SEATS else None)

    def _running_clocks(self) -> list[Clock]:
        for heat in self.heats.values():
            heat.save()
        return [self.state.clock, *[heat.table.clock for heat in self.heats.values()]]
