"""What every tournament shares: entry, the operator's controls, the podium, and how it is saved and shown."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Self

from msgspec import msgpack

from cardhall_server.model.changes import Saved
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.results import Result
from cardhall_server.model.state import Clock, Entrant, Kiosk, TournamentState
from cardhall_server.rooms.room import NOT_THERE, Room
from cardhall_server.rooms.tournament import results
from cardhall_server.rooms.tournament.entrants import Entrants
from cardhall_server.rooms.tournament.format import TournamentFormat
from cardhall_server.rooms.tournament.scoreboard import Scoreboard
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, views

SHORT_COUNTDOWN_MS = 3000

_OFF_THE_CALENDAR_MS = 1500
_TOO_LATE_TO_START_MS = 15 * 60_000

ClockChange = Callable[[Clock], object]


class Tournament(Room, TournamentFormat):
    # How long each audience may wait to see a move, so that many moves share one update.
    _delays_ms: ClassVar[Mapping[Audience, int]] = {"everyone": 150}

    def __init__(self, hall: HallState, state: TournamentState, entrants: list[Entrant]) -> None:
        super().__init__(hall, state.id)
        self.state = state
        self.entrants = Entrants(entrants, hall.changes, hall.outbox)
        self.scoreboard = Scoreboard(hall, self)
        self._last_headline: object = None

    @classmethod
    @abstractmethod
    def open(cls, hall: HallState, host: int | None, terms: actions.Terms, for_ms: int) -> Self:
        """`for_ms` is its countdown, or its window."""

    @classmethod
    def restore(cls, hall: HallState, state: TournamentState, saved: Saved) -> Self:
        if state.began_at is None and state.due_at and state.phase == "racing":
            state.began_at = state.due_at - state.clock.total_ms // 1000  # an open event of the first release
        return cls(hall, state, [each for each in saved.entrants if each.tournament == state.id])

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    # What players ask for

    @abstractmethod
    def join(self, player: int) -> None: ...

    @abstractmethod
    def can_start(self, player: int) -> bool: ...

    @abstractmethod
    def start_now(self, player: int) -> None: ...

    @abstractmethod
    def needs(self, player: int) -> bool:
        """Whether going elsewhere now would cost this player a stage."""

    def has_more_for(self, player: int) -> bool:
        """Whether this entrant has anything left to play."""
        return self.entrants[player].state != "eliminated"

    def offers_rematch_to(self, player: int) -> bool:
        """Only where all played together, each at a screen of their own."""
        state = self.state
        was_together = state.phase == "finished" and not (self.has_a_window or state.terms.turns)
        return was_together and player in self.entrants and player not in state.disqualified

    def keep_place(self, player: int) -> None:
        """An account is about to sign out."""

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.StartNow(self.id):
                self.start_now(player)
            case actions.Follow(racer):
                if racer is not None and racer not in self.entrants:
                    raise Refused("Nobody of that name is in that tournament.")
                kiosk.following = racer
            case _:
                raise Refused(NOT_THERE)

    # What the operator asks for

    def hurry(self) -> None:
        """Cuts a countdown or a break short."""
        raise Refused("That tournament has already started.")

    def set_paused(self, paused: bool) -> None:
        if paused == self.state.paused:
            raise Refused(
                "That tournament is already paused." if paused else "That tournament is not paused."
            )
        self.state.paused, self.state.due_at = paused, None
        self._change_clocks(lambda clock: clock.run(self.hall.now_ms, not paused))

    def extend(self, by_ms: int) -> None:
        self.state.clock.extend(by_ms)
        self.state.due_at = None

    def end_early(self) -> None:
        raise Refused("Only an open event can be ended early. This one can be cancelled.")

    def cancel(self) -> None:
        for entrant in self.entrants.values():
            self._tell_if_elsewhere(entrant, "A tournament that you entered was cancelled.")
        self._enter("cancelled", SHORT_COUNTDOWN_MS)

    def disqualify(self, player: int) -> None:
        self.state.disqualified.append(player)
        self.hall.changes.disqualified.append((self.id, player))
        self._withdraw(player)

    def show_result(self, result: Result) -> None:
        """As it ends, and again if it is corrected while the podium is on show."""
        self.state.final_places = {
            each.player.id: each.place for each in result.finishers if not each.disqualified
        }
        self.state.disqualified = [each.player.id for each in result.finishers if each.disqualified]
        self.state.cups = [each.player.id for each in result.finishers if each.award.cup]
        self.scoreboard.rank()

    # What the calendar asks: game time stops while the dealer is down, but the programme's times do not

    def is_off_the_calendar(self) -> bool:
        state = self.state
        if state.due_at is None or state.clock.deadline_ms is None:
            return False
        off_ms = abs(self._left_by_calendar_ms() - state.clock.left(self.hall.now_ms))
        return self._is_too_late_to_start() or off_ms > _OFF_THE_CALENDAR_MS

    def follow_calendar(self) -> None:
        if self._is_too_late_to_start():
            self.cancel()
        else:
            self.state.clock.deadline_ms = self.hall.now_ms + self._left_by_calendar_ms()

    def _until_due_ms(self) -> int:
        return ms((self.state.due_at or 0) - self.hall.unix_time)

    def _is_too_late_to_start(self) -> bool:
        return self.state.phase == "waiting" and self._until_due_ms() < -_TOO_LATE_TO_START_MS

    def _left_by_calendar_ms(self) -> int:
        """A start that is only a little late leaves those who have entered the grace period to come back."""
        grace_ms = ms(self.hall.settings.grace_seconds) if self.state.phase == "waiting" else 0
        return max(self._until_due_ms(), min(self.state.clock.left(self.hall.now_ms), grace_ms))

    # What the hall asks

    def save_and_show(self) -> None:
        """A move changes only its entrant, and is shown after a delay. A new headline is shown at once."""
        headline, outbox = self._headline(), self.hall.outbox
        is_news, self._last_headline = headline != self._last_headline, headline
        if is_news:
            self.hall.changes.rooms[self.id] = self.state
            outbox.publish_lobby()
        for audience, delay_ms in self._delays_ms.items():
            outbox.publish(self.id, audience, within_ms=0 if is_news else delay_ms)

    def player_ids(self) -> set[int]:
        return self.state.player_ids().union(self.entrants)

    def audience(self, player: int | None, following: int | None = None) -> Audience:
        return "everyone"

    def audience_of(self, kiosk: Kiosk) -> Audience:
        return self.audience(kiosk.participant, kiosk.following)

    def view(self, audience: Audience) -> views.View:
        return self.scoreboard.view(with_boards=audience == "everyone")

    def own(self, player: int, following: int | None = None) -> views.Own | None:
        if player not in self.entrants or self.entrants[player].state == "left":
            return None
        if player in self.state.disqualified:
            return None
        standing = self.scoreboard.standing(player)
        return views.EntrantOwn(
            standing,
            None,
            self.can_start(player),
            self._stages_begun(player),
            can_rematch=self.offers_rematch_to(player),
        )

    def clock(self, player: int | None) -> Clock:
        return self.state.clock

    def announcement(self, player: int) -> views.Announcement:
        state, terms = self.state, self.state.terms
        left_ms, host = state.clock.left(self.hall.now_ms), self.scoreboard.host()
        return views.Announcement(
            self.id, terms.name, terms.format, left_ms, player in self.entrants, host, state.rematch_of
        )

    def entry(self, player: int) -> views.Entry | None:
        is_barred = player in self.state.disqualified
        if self.is_over or not (is_barred or player in self.entrants):
            return None
        return views.Entry(self.id, not is_barred and self.has_more_for(player))

    def keeps_game_time(self) -> bool:
        return self.state.due_at is None or self.is_in_play

    def resume(self, grace_ms: int) -> None:
        self._change_clocks(lambda clock: clock.grant_grace(self.hall.now_ms, grace_ms))

    # For the formats to use, and to add to

    def _headline(self) -> object:
        return msgpack.encode(self.state)

    def _stages_begun(self, player: int) -> int:
        return self.state.deal

    def _change_clocks(self, change: ClockChange) -> None:
        """Every one that may be running."""
        change(self.state.clock)

    def _check_entry(self, player: int) -> None:
        if self.is_over:
            raise Refused("That tournament is over.")
        if player in self.state.disqualified:
            raise Refused("You were disqualified from that tournament.")
        if player not in self.entrants:
            if reason := self.objection_to_newcomers():
                raise Refused(reason)
            if len(self.entrants) >= limits.ENTRANTS:
                raise Refused("That tournament is full, but you can watch it.")

    def _withdraw(self, player: int) -> None:
        self.entrants.remove(player)

    def _tell_if_elsewhere(self, entrant: Entrant, notice: str) -> None:
        kiosk = self.hall.kiosks.of(entrant.player)
        if entrant.state == "waiting" and kiosk and kiosk.at != self.id:
            self.hall.kiosks.notify(kiosk, notice)

    def _enter(self, phase: views.TournamentPhase, for_ms: int) -> None:
        state = self.state
        state.phase, state.due_at = phase, None
        state.paused &= not self.is_over
        if phase == "racing" and state.began_at is None:
            state.began_at = int(self.hall.unix_time)
        state.clock = Clock.of(for_ms).run(self.hall.now_ms, not state.paused)

    def _finish(self) -> None:
        if not any(map(self.has_played, self.entrants.values())):
            self.cancel()
            return
        self._enter("finished", ms(self.hall.settings.tournaments.podium_seconds))
        self.reveal_seeds()
        finishers = self.scoreboard.finishers()
        self.show_result(results.keep_result(self.hall, self.state, finishers, all_day=self.has_a_window))
