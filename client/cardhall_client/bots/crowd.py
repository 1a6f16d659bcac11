"""Many bots in one process, each with a socket and a key of its own."""

import heapq
import time
from collections import Counter
from collections.abc import Callable

import zmq
from msgspec import Struct, field

from cardhall_client.bots.players import COUNTED_MOVES, BotPlayer
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import TOO_OLD, Answered
from cardhall_shared.blackjack.events import Settled
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import Action, SignOut
from cardhall_shared.protocol.messages import Update

_VISIT_ALL_MS = 100
_AFTER_REFUSAL_MS = 250


class Report(Struct):
    moves: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    # How many moves took each time, to the hundredth of a millisecond, so that a long run stays small.
    latencies_ms: Counter[float] = field(default_factory=Counter)
    last_rounds: dict[int, int] = field(default_factory=dict)  # by table or tournament
    rounds: int = 0

    def latency_ms(self, percentile: int) -> float | None:
        passed = 0
        for latency_ms, moves in sorted(self.latencies_ms.items()):
            passed += moves
            if 100 * passed >= percentile * self.moves:
                return latency_ms
        return None

    def note_round(self, update: Update) -> None:
        """Counts each blackjack round and tournament deal once, however many bots saw it end."""
        match update.view:
            case views.TableView(id=room, round=number) if any(type(e) is Settled for e in update.events):
                pass
            case views.TournamentView(id=room, deal=number, phase="break" | "finished", blackjack=None):
                pass
            case _:
                return
        if number > self.last_rounds.get(room, 0):
            self.last_rounds[room] = number
            self.rounds += 1


class _Member(Struct, eq=False):
    player: BotPlayer
    connection: Connection
    polled_socket: zmq.Socket[bytes] | None = None
    thinking: Action | None = None
    sent_at: float = 0
    pause_ms: int = 0


class Crowd:
    def __init__(self, bots: list[tuple[BotPlayer, Connection]], think_ms: int) -> None:
        self.report = Report()
        self._members = [_Member(player, connection) for player, connection in bots]
        self._think_ms = think_ms
        self._playing = False
        self._poller = zmq.Poller()
        self._by_socket: dict[zmq.Socket[bytes], _Member] = {}
        self._thoughts: list[tuple[int, int, _Member]] = []

    def gather(self, within_ms: int) -> bool:
        """Whether every bot has reached the dealer."""
        return self._run_until(lambda: all(each.connection.online for each in self._members), within_ms)

    def play(self, for_ms: int) -> None:
        self._playing = True
        try:
            self._run_until(lambda: False, for_ms)
        finally:
            self._playing = False
            self._thoughts.clear()

    def leave(self, within_ms: int) -> None:
        """Waits for the last answers, so that every move that the dealer stored is counted."""
        staying = set(self._members)

        def have_all_left() -> bool:
            staying.difference_update([each for each in staying if each.connection.send(SignOut())])
            return not staying and not any(each.connection.busy for each in self._members)

        if not self._run_until(have_all_left, within_ms):
            unanswered = sum(each.connection.busy or each in staying for each in self._members)
            self.report.errors["The dealer stopped answering."] += unanswered

    def _run_until(self, is_done: Callable[[], bool], within_ms: int) -> bool:
        end_ms = now_ms() + within_ms
        while now_ms() < end_ms:
            for member in self._members:
                self._visit(member)
            if is_done():
                return True
            self._serve_until(min(end_ms, now_ms() + _VISIT_ALL_MS))
        return False

    def _serve_until(self, end_ms: int) -> None:
        while (now := now_ms()) < end_ms:
            while self._thoughts and self._thoughts[0][0] <= now:
                self._act(heapq.heappop(self._thoughts)[2])
            wake_ms = min(end_ms, self._thoughts[0][0]) if self._thoughts else end_ms
            for socket, _ in self._poller.poll(wake_ms - now):
                self._visit(self._by_socket[socket])

    def _visit(self, member: _Member) -> None:
        connection = member.connection
        for notice in connection.poll():
            if isinstance(notice, Answered):
                self._note_answer(member, notice)
            elif notice.own:
                self.report.note_round(notice)
        self._follow_socket(member)
        if connection.unreadable:
            self.report.errors[TOO_OLD] = 1
            return
        if not self._playing or member.thinking or connection.busy or connection.update is None:
            return
        if connection.online and (action := member.player.next_action(connection.update)):
            member.thinking = action
            pause_ms = max(member.pause_ms, self._think_ms if isinstance(action, COUNTED_MOVES) else 0)
            heapq.heappush(self._thoughts, (now_ms() + pause_ms, id(member), member))

    def _act(self, member: _Member) -> None:
        assert member.thinking is not None
        member.sent_at = time.perf_counter()
        member.connection.send(member.thinking)
        member.thinking = None

    def _note_answer(self, member: _Member, answered: Answered) -> None:
        member.pause_ms = _AFTER_REFUSAL_MS if answered.refusal else 0
        if answered.refusal:
            self.report.errors[answered.refusal] += 1
        elif isinstance(answered.action, COUNTED_MOVES):
            self.report.moves += 1
            self.report.latencies_ms[round(1000 * (time.perf_counter() - member.sent_at), 2)] += 1

    def _follow_socket(self, member: _Member) -> None:
        """A connection replaces its socket after a silence."""
        old, new = member.polled_socket, member.connection.socket
        if old is not new and new is not None:
            if old is not None:
                self._poller.unregister(old)
                del self._by_socket[old]
            self._poller.register(new, zmq.POLLIN)
            self._by_socket[new], member.polled_socket = member, new
