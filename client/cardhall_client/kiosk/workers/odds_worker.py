"""Works out odds in a process of its own, so that no frame waits. `analyst.py` says why not in a thread."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from cardhall_client.kiosk.workers.edge_cache import cached_edge_percent
from cardhall_shared.blackjack.odds.advice import advise

A = TypeVar("A")
Question = tuple[Hashable, ...]

MOST_KEPT = 2000
MOST_TRIES = 2


class OddsWorker(Generic[A]):
    """Keeps the answers of one pure function. Its process ends after `linger_s` without a question."""

    def __init__(self, work: Callable[..., A], niceness: int, linger_s: float) -> None:
        self._terms = work, niceness, linger_s
        self._answers: dict[Question, A] = {}
        self._failures: Counter[Question] = Counter()
        self._in_hand: Question | None = None
        self._worker: tuple[BaseProcess, Connection[Any, Any]] | None = None

    def known(self, *question: Hashable) -> A | None:
        return self._answers.get(question)

    def ask(self, *question: Hashable) -> A | None:
        """Never waits, so ask again each frame. There is no queue for stale questions to clog."""
        if question not in self._answers:
            try:
                self._collect()
                wanted = question not in self._answers and self._failures[question] < MOST_TRIES
                if wanted and self._in_hand is None:
                    if self._worker and not self._worker[0].is_alive():
                        self.stop()
                    self._in_hand = question
                    self._pipe().send(question)
            except (EOFError, OSError):
                # The game can be played without odds.
                self._failures[self._in_hand or question] += 1
                self.stop()
        return self._answers.get(question)

    def stop(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            process.close()
            pipe.close()
        self._worker = self._in_hand = None

    def _collect(self) -> None:
        if self._in_hand is not None and self._pipe().poll():
            if len(self._answers) == MOST_KEPT:
                del self._answers[next(iter(self._answers))]
            self._answers[self._in_hand] = self._pipe().recv()
            self._in_hand = None

    def _pipe(self) -> "Connection[Any, Any]":
        if self._worker is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(*self._terms, theirs), daemon=True)
            with theirs:
                process.start()
            self._worker = process, ours
        return self._worker[1]


def _serve(work: Callable[..., object], niceness: int, linger_s: float, pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, ConnectionError):
        pipe.send(work(*pipe.recv()))
        while pipe.poll(linger_s):
            pipe.send(work(*pipe.recv()))


# Two, so that a player on the clock never waits behind an edge, which takes seconds.
ADVICE = OddsWorker(advise, niceness=2, linger_s=120)
EDGES = OddsWorker(cached_edge_percent, niceness=10, linger_s=5)
