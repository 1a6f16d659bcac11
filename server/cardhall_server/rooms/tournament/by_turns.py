"""An event for more people than screens: its queue, its calls, and each person's turn at a screen.

A name waits in the `line` until it is called, and then has a `Turn` until the screen is given back. A game
mixes this into its format, and says whom to call and what a turn is.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Self

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.kiosks import AWAY_AFTER_MS
from cardhall_server.model.state import Clock, Entrant, Queue, TournamentState, Turn, TurnStep
from cardhall_server.rooms.tournament.format import USUAL_FIELD
from cardhall_server.rooms.tournament.hosted import HostedTournament
from cardhall_server.rooms.tournament.screens import Screens, can_host, own_screen
from cardhall_server.rooms.tournament.tournament import ClockChange
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.turns import NAME_IS_DOWN
from cardhall_shared.protocol.views import TournamentPhase
from cardhall_shared.tournament.turns import SMALLEST_HEAT

_TURN_IS_OVER = "That turn is over. Watch the wall: it will call you if you go on."
_TO_THE_BACK = "You missed your turn, and go to the back."
_OUT = "You missed your turn twice, and are out."
_NOT_WAITING = "That player is not waiting for a turn."


class ByTurns(HostedTournament):
    fetches_entrants = False
    needs_screens = False  # as of the last round of calls
    _kiosks_back_ms = 0

    @classmethod
    def open(cls, hall: HallState, host: int | None, terms: Terms, for_ms: int) -> Self:
        """House bots stay out, as they would take people's places in the final."""
        clock = Clock.of(for_ms).run(hall.now_ms)
        return cls(hall, TournamentState(hall.new_id(), host, terms, clock, queue=Queue()), [])

    @classmethod
    def expected_seconds(cls, terms: Terms, break_seconds: float) -> float:
        return cls.length_s(terms, USUAL_FIELD, SMALLEST_HEAT, break_seconds)

    @property
    def queue(self) -> Queue:
        assert self.state.queue is not None, "it is opened with one"
        return self.state.queue

    # What a game says

    @classmethod
    @abstractmethod
    def length_s(cls, terms: Terms, people: int, kiosks: int, break_s: float) -> float: ...

    @abstractmethod
    def turn_s(self, kiosks: int) -> float:
        """For how long one person is likely to have a kiosk."""

    @abstractmethod
    def still_to_play(self) -> list[int]: ...

    @abstractmethod
    def _call_next(self, screens: Screens) -> None:
        """Also begins whatever is ready to, and ends the stage when nobody is left."""

    def may_go_early(self) -> bool:
        """Whether someone with a screen of their own may begin without being called."""
        return False

    def _arrived(self, player: int) -> None:
        self._set_step(player, "ready")

    def _turn_ran_out(self, player: int) -> None:
        """For a game that gives a clock to a turn that is ready, or being played."""

    def _left_when_ready(self, player: int) -> None:
        self._miss(player)

    # Names

    def objection_to_newcomers(self) -> str | None:
        return "That event is taking no more names, but you can watch it." if self.queue.closed else None

    def check_name(self, player: int | None, *, by_staff: bool = False) -> None:
        """None stands for a guest who is yet to be made."""
        if player is not None and player in self.entrants:
            raise Refused("That name is already down.")
        if player in self.queue.out and not by_staff:
            raise Refused("That name was called twice and nobody came. Please ask the staff.")
        self._check_entry(player or 0)

    def put_down(self, player: int) -> None:
        self.entrants.add(Entrant(self.id, player))
        self.queue.out = [each for each in self.queue.out if each != player]
        self.queue.line.append(player)

    def join(self, player: int) -> None:
        if player in self.entrants:
            super().join(player)
            return
        kiosk, has_own = self.hall.kiosks.of(player), own_screen(self.hall, self.state, player)
        self.check_name(player)
        if not (has_own or (kiosk and can_host(kiosk))):
            raise Refused(
                "That event is played by turns. Put your name down at a newer kiosk, or ask the staff."
            )
        self.put_down(player)
        self.hall.kiosks.to_free[player] = NAME_IS_DOWN

    def take_off(self, player: int) -> None:
        self._check_is_waiting(player)
        self._drop(player)

    def keep_place(self, player: int) -> None:
        """A name stays down wherever its owner goes."""

    def needs(self, player: int) -> bool:
        turn = self.queue.turns.get(player)
        return turn is not None and turn.step in ("ready", "playing")

    def leave(self, player: int) -> None:
        match self.queue.turns.get(player):
            case Turn(step="ready"):
                self._left_when_ready(player)
            case Turn(step="playing"):
                super().leave(player)
            case Turn(step="over"):
                self._give_screen_back(player)

    def player_ids(self) -> set[int]:
        return super().player_ids().union(self.queue.out)

    # Calls

    @property
    def is_in_play(self) -> bool:
        return self.state.phase == "racing"

    @property
    def is_calling(self) -> bool:
        return self.is_in_play and not self.state.paused

    def call_players(self, screens: Screens) -> None:
        if len(screens.hosts) < self.queue.kiosks and self.hall.now_ms < self._kiosks_back_ms:
            return
        self.queue.kiosks, self.needs_screens = len(screens.hosts), False
        for player, turn in reversed(list(self.queue.turns.items())):
            if turn.step == "called" and turn.kiosk and not screens.is_usable(turn.kiosk):
                self._put_at_the_front(player)
        self._call_next(screens)

    def held_for(self, key: bytes) -> int | None:
        calls = self.queue.turns.items()
        return next((player for player, turn in calls if turn.step == "called" and turn.kiosk == key), None)

    def can_take_turn(self, player: int, key: bytes) -> bool:
        own, turn = own_screen(self.hall, self.state, player), self.queue.turns.get(player)
        is_on_own = own is not None and own.key == key
        if not self.is_in_play or self.state.paused:
            return False
        if turn and turn.step == "called":
            return is_on_own or turn.kiosk == key
        return is_on_own and player in self.queue.line and self.may_go_early()

    def check_can_take_turn(self, player: int, key: bytes) -> None:
        if not self.can_take_turn(player, key):
            raise Refused("The tournament is paused." if self.state.paused else "It is not your turn.")

    def take_turn(self, player: int, key: bytes) -> None:
        self._forget(player)
        at_kiosk = None if own_screen(self.hall, self.state, player) else key
        self.queue.turns[player] = Turn("ready", at_kiosk, self.hall.now_ms)
        self._arrived(player)

    def gathered(self) -> list[int]:
        return [player for player, turn in self.queue.turns.items() if turn.step in ("called", "ready")]

    # What the staff ask

    def call_first(self, player: int) -> None:
        if player not in self.queue.line:
            raise Refused(_NOT_WAITING)
        self.queue.line.remove(player)
        self.queue.line.insert(0, player)

    def call_again(self) -> None:
        if not (called := self._called()):
            raise Refused("Nobody is being called.")
        for player in called:
            self._set_step(player, "called", self.hall.settings.tournaments.call_seconds)

    def next_player(self) -> int:
        if not (coming := self._called() + self.queue.line):
            raise Refused("Nobody is waiting.")
        return coming[0]

    def skip(self, player: int) -> None:
        self._check_is_waiting(player)
        self._miss(player)

    def close_queue(self) -> None:
        if self.queue.closed:
            raise Refused("That event is already taking no more names.")
        self.queue.closed = True

    def extend(self, by_ms: int) -> None:
        super().extend(by_ms)
        self._extend_calls(by_ms)

    # Time

    def due_ms(self) -> int | None:
        deadlines_ms = [turn.clock.deadline_ms for turn in self.queue.turns.values() if turn.clock]
        return min((each for each in (super().due_ms(), *deadlines_ms) if each is not None), default=None)

    def tick(self) -> None:
        for player in list(self.queue.turns):
            turn = self.queue.turns.get(player)
            if turn is None or turn.clock is None or not turn.clock.has_run_out(self.hall.now_ms):
                continue
            if turn.step == "called":
                self._miss(player)
            elif turn.step == "over":
                self._give_screen_back(player)
            else:
                self._turn_ran_out(player)
        if (due_ms := super().due_ms()) is not None and due_ms <= self.hall.now_ms:
            super().tick()

    def resume(self, grace_ms: int) -> None:
        """Nothing is decided by the screens that there are until all are back, or have had time to be."""
        super().resume(grace_ms)
        self._kiosks_back_ms = self.hall.now_ms + max(grace_ms, AWAY_AFTER_MS)

    def clear_away(self) -> None:
        super().clear_away()
        for player in list(self.queue.turns):
            self._give_screen_back(player)

    def _change_clocks(self, change: ClockChange) -> None:
        super()._change_clocks(change)
        for turn in self.queue.turns.values():
            if turn.clock:
                change(turn.clock)

    def _enter(self, phase: TournamentPhase, for_ms: int) -> None:
        super()._enter(phase, for_ms)
        if self.is_over:
            for player in self._called():
                self._give_screen_back(player)
            for player in list(self.queue.turns):
                self._set_step(player, "over", self.hall.settings.tournaments.break_seconds)
            self.queue.line.clear()

    # For the games to use

    def _uncalled(self, screens: Screens) -> list[int]:
        """In order, without any whom another tournament needs."""
        return [each for each in self.queue.line if each not in screens.busy]

    def _call(self, player: int, screens: Screens, *, or_to_a_pocket: bool = False) -> bool:
        """False if there is no screen for them."""
        has_own = screens.has_own(self.state, player)
        kiosk = None if has_own else screens.take(player)
        if not (has_own or kiosk or (or_to_a_pocket and own_screen(self.hall, self.state, player))):
            return False
        self.queue.line.remove(player)
        self.queue.turns.pop(player, None)
        self.queue.turns[player] = Turn("called", kiosk.key if kiosk else None, self.hall.now_ms)
        self._set_step(player, "called", self.hall.settings.tournaments.call_seconds)
        screens.busy.add(player)
        return True

    def _without_screens(self, players: Sequence[int]) -> list[int]:
        return [each for each in players if not own_screen(self.hall, self.state, each)]

    def _final_can_seat(self, players: Sequence[int], screens: Screens) -> bool:
        most = self.state.terms.heat_size or limits.ENTRANTS
        fits = len(players) <= most and len(self._without_screens(players)) <= screens.kiosks
        return fits or len(players) <= SMALLEST_HEAT

    def _gather_final(self, screens: Screens) -> list[int]:
        """Calls all at once, or none. Returns them when all have come."""
        line = list(self.queue.line)
        at_kiosks = self._without_screens(line)
        if len(self._uncalled(screens)) < len(line):
            return []
        if not screens.can_seat(at_kiosks):
            self._wait_for_screens(screens, self._without_screens(self.gathered() + line))
            return []
        for player in dict.fromkeys(at_kiosks + line):
            self._call(player, screens, or_to_a_pocket=True)
        return [] if self._called() else self.gathered()

    def _wait_for_screens(self, screens: Screens, at_kiosks: list[int]) -> None:
        """Nobody sits at a kiosk meanwhile, or two events might each have one that the other needs."""
        if self._called():
            return
        for player in reversed(self.gathered()):
            self._put_at_the_front(player)
        self.needs_screens = screens.want_for(self.id, at_kiosks)
        if len(at_kiosks) <= len(screens.hosts):
            screens.keep_free_for(self.id)

    def _called(self) -> list[int]:
        return [player for player, turn in self.queue.turns.items() if turn.step == "called"]

    def _extend_calls(self, by_ms: int) -> None:
        for turn in self.queue.turns.values():
            if turn.step == "called" and turn.clock:
                turn.clock.extend(by_ms)

    def _set_step(self, player: int, step: TurnStep, seconds: float | None = None) -> None:
        turn = self.queue.turns[player]
        clock = Clock.of(ms(seconds)).run(self.hall.now_ms, not self.state.paused) if seconds else None
        turn.step, turn.clock = step, clock
        self.hall.outbox.tell(player)

    def _end_turn(self, player: int) -> None:
        """They keep the screen for a moment, to see how they did."""
        queue = self.queue
        if (turn := queue.turns.get(player)) and turn.step != "over":
            if turn.kiosk:
                queue.turns_timed += 1
                queue.turns_ms += self.hall.now_ms - turn.began_ms
            self._set_step(player, "over", self.hall.settings.tournaments.break_seconds)

    def _miss(self, player: int) -> None:
        queue, has_missed = self.queue, player in self.queue.missed
        if has_missed:
            queue.out.append(player)
            self._drop(player)
        else:
            self._give_screen_back(player, None)
            self._forget(player)
            queue.missed.append(player)
            queue.line.append(player)
        if kiosk := self.hall.kiosks.of(player):
            self.hall.kiosks.notify(kiosk, _OUT if has_missed else _TO_THE_BACK)

    def _drop(self, player: int) -> None:
        """What they have played still counts."""
        if self.has_played(entrant := self.entrants[player]):
            self._give_screen_back(player, None)
            self._forget(player)
            self.entrants.change(entrant, state="eliminated")
        else:
            self._withdraw(player)

    def _withdraw(self, player: int) -> None:
        self._give_screen_back(player, None)
        self._forget(player)
        super()._withdraw(player)

    def _check_is_waiting(self, player: int) -> None:
        if player not in self.queue.line and player not in self._called():
            raise Refused(_NOT_WAITING)

    def _put_at_the_front(self, player: int) -> None:
        self._give_screen_back(player, "There are not enough screens just now. You will be called again.")
        self.queue.line.insert(0, player)

    def _forget(self, player: int) -> None:
        queue = self.queue
        queue.turns.pop(player, None)
        for listed in (queue.line, queue.missed, queue.byes):
            if player in listed:
                listed.remove(player)

    def _give_screen_back(self, player: int, notice: str | None = _TURN_IS_OVER) -> None:
        turn, kiosk = self.queue.turns.pop(player, None), self.hall.kiosks.of(player)
        if turn and kiosk and (turn.step != "called" or turn.kiosk == kiosk.key):
            self.hall.kiosks.to_free[player] = None if self.is_over else notice
