import multiprocessing
import os

import pytest

from cardhall_client.kiosk.workers.odds_worker import Reckoner
from tests.support.processes import wait_for


@pytest.fixture
def reckoner_of():
    made = []
    yield lambda work, linger_s=60: made.append(Reckoner(work, 0, linger_s)) or made[-1]
    for reckoner in made:
        reckoner.stop()


def test_an_answer_comes_later_from_another_process_and_is_kept(reckoner_of):
    reckoner = reckoner_of(os.getpid)
    assert reckoner.ask() is None
    worker = wait_for(reckoner.ask)
    reckoner.stop()
    assert reckoner.known() == reckoner.ask() == worker != os.getpid()


def test_a_question_that_kills_the_worker_does_not_keep_others_from_their_answers(reckoner_of):
    reckoner = reckoner_of(int)
    assert wait_for(lambda: reckoner.ask("no number") or reckoner.ask("21")) == 21


def test_an_idle_worker_goes_but_leaves_its_answer_and_another_takes_the_next_question(reckoner_of):
    reckoner, others = reckoner_of(abs, linger_s=0), set(multiprocessing.active_children())
    for number in (-1, -2):
        assert reckoner.ask(number) is None
        assert wait_for(lambda: set(multiprocessing.active_children()) <= others)
        assert reckoner.ask(number) == -number
