from cardhall_server.model.deal_pool import ProveDeal
from cardhall_server.runtime.prover import Prover
from cardhall_shared.protocol import actions
from cardhall_shared.solver.grading import winnable_grade
from tests.support.decks import seed
from tests.support.hall import Hall


def empty_the_stock(hall):
    hall.prover_works = False
    solo = hall.guest().do(actions.PlaySolitaire())
    for _ in range(5):
        solo.do(actions.ResetGame(solo.game.id))
    return solo


def test_only_proven_deals_are_stocked_and_they_are_kept_across_a_restart(hall):
    stocked = hall.store.load().deal_pool
    assert len(stocked) == 18
    assert all(deal.grade for deal in stocked)
    hall.restart()
    assert hall.store.load().deal_pool == stocked
    assert hall.guest().do(actions.PlaySolitaire("easy")).game.grade


def test_a_request_that_finds_the_stock_empty_is_answered_once_there_is_a_deal(hall):
    ann = empty_the_stock(hall)
    before = ann.game
    ann.link.request(hall.now_ms, actions.ResetGame(before.id))
    hall.wait(10)
    assert (ann.game, ann.link.busy, ann.link.online(hall.now_ms)) == (before, True, True)
    hall.prover_works = True
    hall.wait(2)
    assert (ann.answers[-1].refusal, ann.game.id > before.id) == (None, True)


def test_a_tournament_never_starts_on_an_unproven_deal(hall):
    ann = empty_the_stock(hall).do(actions.OpenTournament())
    hall.wait(60)
    assert ann.view.phase == "waiting"
    hall.prover_works = True
    hall.wait(1)
    assert ann.game.grade


def test_an_operator_can_have_solo_deals_taken_as_they_come():
    ann = Hall(solitaire={"winnable_only": False}).guest()
    assert ann.do(actions.PlaySolitaire()).game.grade is None


def test_the_prover_process_grades_as_the_solver_does_and_is_replaced_if_it_dies():
    prover, jobs = Prover(), [ProveDeal("house", seed(number)) for number in range(8)]
    try:
        grades = []
        for job in jobs:
            grades.append(prover.run(job).grade)
            if job is jobs[3]:
                prover.close()
    finally:
        prover.close()
    assert grades == [winnable_grade(job.seed, "house") for job in jobs]
    assert len(set(grades)) > 1
