import os

import pytest

from cardhall_client.kiosk.workers.odds_worker import OddsWorker
from cardhall_shared.child import Worker
from tests.support.processes import children, wait_for


@pytest.fixture
def odds_of():
    made = []
    yield lambda work, linger_s=60: made.append(OddsWorker(work, Worker(0, linger_s))) or made[-1]
    for odds in made:
        odds.stop()


def test_an_answer_comes_later_from_another_process_and_is_kept(odds_of):
    odds = odds_of(os.getpid)
    assert odds.ask() is None
    worker = wait_for(odds.ask)
    odds.stop()
    assert odds.ask() == worker != os.getpid()


def test_a_question_that_kills_the_worker_does_not_keep_others_from_their_answers(odds_of):
    odds = odds_of(int)
    assert wait_for(lambda: odds.ask("no number") or odds.ask("21")) == 21


def test_an_idle_worker_goes_but_leaves_its_answer_and_another_takes_the_next_question(odds_of):
    odds, others = odds_of(abs, linger_s=0), children()
    for number in (-1, -2):
        assert odds.ask(number) is None
        assert wait_for(lambda: children() <= others)
        assert odds.ask(number) == -number
