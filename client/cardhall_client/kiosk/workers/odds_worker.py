"""Works out odds in a process of its own, so that no frame waits."""

from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

from cardhall_shared.blackjack.odds.advice import advise
from cardhall_shared.child import Worker

A = TypeVar("A")
Question = tuple[Hashable, ...]

MOST_KEPT = 2000
MOST_TRIES = 2


class OddsWorker(Generic[A]):
    """Keeps the answers of one pure function, since a screen asks for them again at every layout."""

    def __init__(self, work: Callable[..., A], worker: Worker) -> None:
        self._work, self._worker = work, worker
        self._answers: dict[Question, A] = {}
        self._failures: Counter[Question] = Counter()
        self._in_hand: tuple[Question, Future[A]] | None = None

    def ask(self, *question: Hashable) -> A | None:
        """Never waits, so ask again each frame. There is no queue for stale questions to clog."""
        if question not in self._answers:
            if self._in_hand and self._in_hand[1].done():
                self._collect(*self._in_hand)
            wanted = question not in self._answers and self._failures[question] < MOST_TRIES
            if wanted and self._in_hand is None:
                self._in_hand = question, self._worker.submit(self._work, *question)
        return self._answers.get(question)

    def stop(self) -> None:
        self._worker.stop()
        self._in_hand = None

    def _collect(self, question: Question, answer: Future[A]) -> None:
        self._in_hand = None
        if answer.exception():
            self._failures[question] += 1  # the game can be played without odds
            return
        if len(self._answers) == MOST_KEPT:
            del self._answers[next(iter(self._answers))]
        self._answers[question] = answer.result()


ADVICE = OddsWorker(advise, Worker(niceness=2, linger_s=120))
