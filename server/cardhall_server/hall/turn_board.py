"""What each screen is told of turns: the calls, the queues with their waits, and which kiosks are held."""

import heapq
from dataclasses import dataclass

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.tournament.by_turns import ByTurns
from cardhall_server.rooms.tournament.screens import Screens, own_screen
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.views.turns import CallView, Held, QueueView, TurnsView, Waiting, YourTurn

_FIELDS = (8, 16, 24, 32)  # of people, for saying how long an event would take
_MINUTE_MS = 60_000


@dataclass
class TurnBoard:
    hall: HallState

    def __post_init__(self) -> None:
        self.queues: tuple[QueueView, ...] = ()  # with nobody left out
        self._listed: tuple[QueueView, ...] = ()
        self._events: dict[int, ByTurns] = {}
        self._yours: dict[int, YourTurn] = {}
        self._held: dict[bytes, Held] = {}
        self._gist: object = None

    def view_for(self, kiosk: Kiosk) -> TurnsView | None:
        if not self.queues:
            return None
        if (player := kiosk.participant) and (yours := self._yours.get(player)):
            can_take = self._events[yours.tournament].can_take_turn(player, kiosk.key)
            return TurnsView(self._listed, replace(yours, can_take=can_take))
        return TurnsView(self._listed, None, None if kiosk.player else self._held.get(kiosk.key))

    def check_may_sign_in(self, kiosk: Kiosk, player: int | None) -> None:
        """One whose own screen has failed in the middle of a turn may have a kiosk that is only kept."""
        called = [each.held_for(kiosk.key) for each in self._events.values()]
        if player is not None and player in called:
            return
        is_stranded = player is not None and any(each.needs(player) for each in self._events.values())
        if any(called) or (kiosk.player is None and kiosk.key in self._held and not is_stranded):
            raise Refused("This kiosk is held for someone's turn.")

    def shows_any(self, rooms: list[int]) -> bool:
        return any(each in self._events for each in rooms)

    def clear(self) -> None:
        if self.queues:
            self._tell_everyone()
            self.__post_init__()

    def show(self, events: list[ByTurns], screens: Screens) -> None:
        told, queues, after_ms = set(self._yours), [], 0
        self._events, self._yours = {each.id: each for each in events}, {}
        self._held = {key: Held(event, None) for key, event in screens.kept.items() if event in self._events}
        for event in events:
            starts_ms = event.state.clock.left(self.hall.now_ms) if not event.is_in_play else 0
            queues.append(queue := self._queue(event, screens, max(starts_ms, after_ms)))
            after_ms = queue.left_ms if queue.started else after_ms
            self._note_whom_it_concerns(event, queue)
        self.queues = tuple(queues)
        self._listed = tuple(
            replace(each, waiting=each.waiting[: limits.LISTED_WAITING], lengths=()) for each in queues
        )
        if self._gist != (gist := (list(map(_gist_of, queues)), sorted(self._held))):
            self._gist = gist
            self.hall.outbox.players.update(told)
            self._tell_everyone()

    def _tell_everyone(self) -> None:
        self.hall.outbox.players.update(self._yours)
        self.hall.kiosks.tell_every_screen()
        self.hall.outbox.publish_lobby()

    def _queue(self, event: ByTurns, screens: Screens, after_ms: int) -> QueueView:
        state, queue, kiosks = event.state, event.queue, len(screens.hosts)
        break_s = self.hall.settings.tournaments.break_seconds
        at_kiosks = sum(not own_screen(self.hall, state, each) for each in event.still_to_play())
        # Between a solitaire turn's deals there is a clock, and nothing for the room to know.
        called = [each for each in event.gathered() if queue.turns[each].step == "called"]
        come = [each for each in event.gathered() if queue.turns[each].clock is None]
        return QueueView(
            tournament=event.id,
            name=state.terms.name,
            format=state.terms.format,
            can_join=not queue.closed,
            started=state.phase != "waiting",
            final=queue.final,
            paused=state.paused,
            calls=tuple(self._call(event, each) for each in called + come),
            waiting=(waiting := self._waiting(event, screens, after_ms)),
            waiting_count=len(queue.line),
            last_wait_ms=waiting[-1].wait_ms if waiting else 0,
            kiosks=kiosks,
            needs_screens=event.needs_screens,
            left_ms=after_ms + ms(event.length_s(state.terms, at_kiosks, kiosks, break_s)),
            lengths=tuple((each, ms(event.length_s(state.terms, each, kiosks, break_s))) for each in _FIELDS),
        )

    def _call(self, event: ByTurns, player: int) -> CallView:
        turn = event.queue.turns[player]
        kiosk = self.hall.kiosks.get(turn.kiosk) if turn.kiosk else None
        left_ms = turn.clock.left(self.hall.now_ms) if turn.clock else None
        last_call = player in event.queue.missed
        return CallView(self.hall.players.view(player), kiosk.name if kiosk else None, left_ms, last_call)

    def _waiting(self, event: ByTurns, screens: Screens, after_ms: int) -> tuple[Waiting, ...]:
        """Each takes the kiosk that is free first. The guess at a turn gives way to those that are timed."""
        queue, kiosks = event.queue, max(screens.kiosks, 1)
        turn_ms = (ms(event.turn_s(kiosks)) + queue.turns_ms) // (1 + queue.turns_timed)
        in_use = [turn for turn in queue.turns.values() if turn.kiosk and turn.step != "over"]
        free_ms = [max(0, turn.began_ms + turn_ms - self.hall.now_ms) for turn in in_use]
        free_ms = sorted(free_ms + [after_ms] * (kiosks - len(free_ms)))
        waiting = []
        for player in queue.line:
            if screens.has_own(event.state, player):
                wait_ms = 0 if event.is_in_play else event.state.clock.left(self.hall.now_ms)
            else:
                wait_ms = heapq.heapreplace(free_ms, free_ms[0] + turn_ms)
            waiting.append(Waiting(self.hall.players.view(player), wait_ms))
        return tuple(waiting)

    def _note_whom_it_concerns(self, event: ByTurns, queue: QueueView) -> None:
        for place, each in enumerate(queue.waiting, start=1):
            self._yours.setdefault(each.player.id, YourTurn(event.id, place, each.wait_ms, None, False))
        for call in queue.calls:
            player = call.player.id
            self._yours[player] = YourTurn(event.id, 0, 0, call, False)
            if (key := event.queue.turns[player].kiosk) and call.left_ms is not None:
                self._held[key] = Held(event.id, call, self.hall.players.is_account(player))


def _gist_of(queue: QueueView) -> QueueView:
    """Without what a screen can count down for itself."""
    return replace(
        queue,
        calls=tuple(replace(each, left_ms=each.left_ms and each.left_ms // 10_000) for each in queue.calls),
        waiting=tuple(replace(each, wait_ms=each.wait_ms // _MINUTE_MS) for each in queue.waiting[:1]),
        last_wait_ms=queue.last_wait_ms // _MINUTE_MS,
        left_ms=0,
    )
