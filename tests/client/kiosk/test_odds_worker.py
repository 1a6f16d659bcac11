import multiprocessing
import os

import pytest

from cardhall_client.kiosk.workers.odds_worker import OddsWorker
from tests.support.processes import wait_for


@pytest.fixture
def worker_of():
    made = []
    yield lambda work, linger_s=60: made.append(OddsWorker(work, 0, linger_s)) or made[-1]
    for worker in made:
        worker.stop()


def test_an_answer_comes_later_from_another_process_and_is_kept(worker_of):
    worker = worker_of(os.getpid)
    assert worker.ask() is None
    worker = wait_for(worker.ask)
    worker.stop()
    assert worker.known() == worker.ask() == worker != os.getpid()


def test_a_question_that_kills_the_worker_does_not_keep_others_from_their_answers(worker_of):
    worker = worker_of(int)
    assert wait_for(lambda: worker.ask("no number") or worker.ask("21")) == 21


def test_an_idle_worker_goes_but_leaves_its_answer_and_another_takes_the_next_question(worker_of):
    worker, others = worker_of(abs, linger_s=0), set(multiprocessing.active_children())
    for number in (-1, -2):
        assert worker.ask(number) is None
        assert wait_for(lambda: set(multiprocessing.active_children()) <= others)
        assert worker.ask(number) == -number
