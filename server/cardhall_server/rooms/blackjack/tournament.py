"""A blackjack tournament: a countdown, stages of tables with breaks between, a final, and a podium.

Kiosks stay in the tournament's room throughout. Each table in play is an audience of that room.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Self

from msgspec.structs import replace

from cardhall_server.model.changes import Saved
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Entrant, HeatState, Kiosk, Seat, TableState, TournamentState
from cardhall_server.rooms.blackjack.dealing import new_shoe
from cardhall_server.rooms.blackjack.heat import Heat, best_first
from cardhall_server.rooms.blackjack.seating import PLACES_FOR_PEOPLE
from cardhall_server.rooms.blackjack.watched_heats import watched_heats
from cardhall_server.rooms.tournament.format import USUAL_FIELD
from cardhall_server.rooms.tournament.hosted import STARTED, HostedTournament
from cardhall_server.rooms.tournament.tournament import ClockChange
from cardhall_server.settings.schema import TableSettings
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import AtTable, Bet, Decide, OpenTournament, Playing, Terms
from cardhall_shared.protocol.views import ClockView, Own, RacerState, View
from cardhall_shared.protocol.views.common import UNNAMED_TOURNAMENT
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.stacks import Run
from cardhall_shared.tournament.standings import Rank, Score

_USUAL_ROUND_S = 60


class BlackjackTournament(HostedTournament):
    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state, entrants)
        self.heats: dict[int, Heat] = {}

    @classmethod
    def restore(cls, hall: HallState, state: TournamentState, saved: Saved) -> Self:
        tournament = super().restore(hall, state, saved)
        for each in saved.rooms:
            if isinstance(each, HeatState) and each.tournament == state.id:
                tournament._add_heat(each)
        return tournament

    @classmethod
    def terms_asked_for(cls, asked: OpenTournament) -> Terms:
        return Terms(format=asked.format, rounds=asked.rounds)

    @classmethod
    def expected_seconds(cls, terms: Terms, break_seconds: float) -> float:
        return stacks.stages_for(USUAL_FIELD) * terms.rounds * _USUAL_ROUND_S

    @property
    def stages(self) -> int:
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

    def is_playing_for(self, player: int) -> bool:
        return player in self.entrants and not self.is_over

    def going_on(self) -> int | None:
        return stacks.going_on(self.state.seated) if self.state.phase in ("racing", "break") else None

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
        if heat := self._heat_of(player):
            heat.note_leaving(player)
        super().leave(player)
        self._look_at(self._heat_of(player))

    # What the operator asks for

    def extend(self, by_ms: int) -> None:
        for heat in self.heats.values():
            with self._at(heat):
                heat.table.clock.extend(by_ms * (not heat.state.paced))
        super().extend(by_ms)

    def cancel(self) -> None:
        self.clear_away()
        super().cancel()

    def disqualify(self, player: int) -> None:
        heat = self._heat_of(player)
        if heat and (place := heat.table.place_of(player)) is not None:
            heat.remove(place)
        super().disqualify(player)
        self._look_at(heat)
        if not self.is_over:
            self._update_entrants()

    # How it is ranked

    def has_played(self, entrant: Entrant) -> bool:
        return entrant.run is not None

    def ranks(self) -> list[Rank]:
        not_begun = [Rank(1, each.player, Score()) for each in self.entrants.values() if each.run is None]
        return stacks.ranks(self.runs(), set(self.through())) + not_begun

    def runs(self) -> dict[int, Run]:
        return {each.player: each.run for each in self.entrants.values() if each.run}

    def through(self) -> list[int]:
        """From the tables of this stage that have finished. After the final, it is the winner."""
        tables = stacks.by_table(self.runs(), self.state.stage)
        return [
            each
            for number, runs in tables.items()
            if self._has_finished(number)
            for each in best_first(runs, self.entrants)[: self.state.going_on_from(number)]
        ]

    # How it is shown

    def complete_standing(self, standing: views.StandingView, entrant: Entrant) -> views.StandingView:
        run, heat = entrant.run, self._heat_of(entrant.player)
        return replace(
            standing,
            stack=run.stack if run else chips(self.state.terms.stack),
            table=run.table if run and run.stage == self.state.stage else None,
            round=heat.table.round_number if heat and not heat.state.finished else None,
        )

    def complete_view(self, view: views.TournamentView, *, with_boards: bool) -> views.TournamentView:
        tables = watched_heats(self.heats.values(), stacks.tables_for(self.state.seated), self.hall.now_ms)
        return replace(view, blackjack=self._stakes(), tables=tables)

    def complete_summary(self, summary: views.TournamentSummary) -> views.TournamentSummary:
        return replace(summary, blackjack=self._stakes())

    def _stakes(self) -> views.Stakes:
        terms = self.state.terms
        return views.Stakes(terms.rounds, chips(terms.stack), chips(terms.min_bet), chips(terms.max_bet))

    def _headline(self) -> object:
        return super()._headline(), len(self.heats)

    def audience(self, player: int | None, following: int | None = None) -> Audience:
        heat = self._heat_shown(player, following)
        return heat.id if heat else "everyone"

    def view(self, audience: Audience) -> View:
        heat = next((heat for heat in self.heats.values() if heat.id == audience), None)
        return heat.view() if heat else super().view(audience)

    def own(self, player: int, following: int | None = None) -> Own | None:
        if (heat := self._heat_shown(player, following)) is None:
            return super().own(player)
        place = heat.table.place_of(player)
        return None if place is None else heat.own(place)

    def clock_view(self, player: int | None, following: int | None = None) -> ClockView | None:
        if self.state.phase != "racing":
            return super().clock_view(player)
        heat = self._heat_shown(player, following)
        if heat is None or heat.state.paced or self.state.paused:
            return None
        return ClockView(heat.table.clock.left(self.hall.now_ms), heat.table.clock.total_ms)

    # What the hall asks

    def player_ids(self) -> set[int]:
        return super().player_ids().union(*[heat.state.player_ids() for heat in self.heats.values()])

    def reveal_seeds(self) -> None:
        """Each table reveals its own as it closes."""

    def look_around(self) -> None:
        for heat in self.heats.values():
            self._look_at(heat)

    def clear_away(self) -> None:
        while self.heats:
            self.heats.popitem()[1].close()

    # Stages

    def _begin_stage(self) -> None:
        state, is_bot = self.state, self.hall.players.is_house_bot
        players = self.through() if state.stage else list(self.entrants)
        here = self._ready_to_begin(players)
        if not players or (not state.stage and all(map(is_bot, here))):
            self.cancel()
            return
        for absent in [player for player in players if player not in here]:
            self._begin_without(self.entrants[absent], "left")
        state.stage, state.seated = state.stage + 1, len(players)
        players, tables = self._drawn(players), stacks.tables_for(len(players))
        for index in range(tables):
            self._open_heat(index + 1, players[index::tables])
        self._enter("racing", 0)
        self._update_entrants()

    def _drawn(self, players: list[int]) -> list[int]:
        Random(self.hall.entropy("draw")).shuffle(players)
        return players

    def _stage_due_ms(self) -> int | None:
        deadlines_ms = [heat.table.clock.deadline_ms for heat in self.heats.values()]
        return min((each for each in deadlines_ms if each is not None), default=None)

    def _tick_stage(self) -> None:
        for heat in [each for each in self.heats.values() if each.table.clock.has_run_out(self.hall.now_ms)]:
            if heat.state.finished:
                self._close_heat(heat)
            else:
                with self._at(heat):
                    heat.tick()

    def _add_heat(self, state: HeatState) -> Heat:
        self.heats[state.number] = Heat(self.hall, state, self.state, self.entrants)
        return self.heats[state.number]

    def _open_heat(self, number: int, players: list[int]) -> None:
        hall, state, terms = self.hall, self.state, self.state.terms
        seats = dict(zip(sorted(PLACES_FOR_PEOPLE[: len(players)]), map(Seat, players), strict=True))
        table_terms = TableSettings(terms.name or UNNAMED_TOURNAMENT, terms.min_bet, terms.max_bet)
        table = TableState(hall.new_id(), table_terms, 1, new_shoe(hall, table_terms), Clock.of(0), seats)
        heat = self._add_heat(HeatState(self.id, number, table, min(seats)))
        for place, seat in seats.items():
            heat.stacks.issue(seat.player, chips(terms.stack))
            run = Run(state.stage, number, place, chips(terms.stack))
            self.entrants.change(self.entrants[seat.player], run=run)
        with self._at(heat):
            heat.ask_next()

    def _close_heat(self, heat: Heat) -> None:
        self.heats.pop(heat.state.number).close()
        if not self.heats:
            self._last_heat_closed()

    def _last_heat_closed(self) -> None:
        if self.through():
            self._end_stage(is_last=self.state.is_at_the_final)
        else:
            self.cancel()

    @contextmanager
    def _at(self, heat: Heat) -> Iterator[None]:
        """Every call that may change a table is made in here. One that was not refused is saved and shown."""
        before = heat.state.rounds_scored, heat.state.finished
        yield
        self.hall.changes.rooms[heat.id] = heat.state
        self.hall.outbox.publish(self.id, heat.id)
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
                entrant.state == "eliminated" and not self._is_here(player)
            )
            state = "left" if has_left and state in ("playing", "waiting") else state
            if state != entrant.state:
                self.entrants.change(entrant, state=state)

    def _state_of(self, run: Run, is_through: bool) -> RacerState:
        if is_through:
            return "won" if self.state.is_at_the_final else "waiting"
        is_out = run.stage < self.state.stage or run.broke_in or self._has_finished(run.table)
        return "eliminated" if is_out else "playing"

    def _state_on_return(self, entrant: Entrant) -> RacerState:
        return self._state_of(entrant.run, entrant.player in self.through()) if entrant.run else "waiting"

    def _has_finished(self, table: int) -> bool:
        return table not in self.heats or self.heats[table].state.finished

    def _heat_of(self, player: int | None) -> Heat | None:
        run = self.entrants[player].run if player and player in self.entrants else None
        return self.heats.get(run.table) if run and run.stage == self.state.stage else None

    def _heat_shown(self, player: int | None, following: int | None) -> Heat | None:
        """One's own table while playing at it, then any that one follows. Everyone sees the final."""
        own = self._heat_of(player)
        if own and player is not None and self.entrants[player].state == "playing":
            return own
        return self._heat_of(following) or own or (self.heats.get(1) if self.state.is_at_the_final else None)

    def _change_clocks(self, change: ClockChange) -> None:
        super()._change_clocks(change)
        for heat in self.heats.values():
            with self._at(heat):
                change(heat.table.clock)
