"""A machine with no clock battery boots in the past, and is put right some time later."""

import pytest

from cardhall_shared.chips import chips
from cardhall_shared.protocol import orders
from tests.server.model.test_leaderboards import WIN, boards, sit
from tests.server.store.test_pruning import next_day, play_a_night
from tests.support.hall import Hall

DAY_S = 86_400
YEARS_26 = -26 * 365 * DAY_S
WRONG = pytest.mark.parametrize("off_s", [-DAY_S, -9 * DAY_S, YEARS_26, -YEARS_26])


def boot(hall, off_s):
    hall.began_at += off_s
    hall.restart()
    hall.wait(3)


def problems(hall):
    return [each.topic for each in hall.dealer.problems]


@WRONG
def test_a_round_under_a_wrong_date_erases_no_score(hall, stack, off_s):
    stack(WIN * 3)
    ann = sit(hall.account("Ann")).bet(50).play("stand")
    boot(hall, off_s)
    ann.bet(20).play("stand")
    boot(hall, -off_s)
    ann.bet(5).play("stand")
    totals = {"today": 55, "week": 75 if off_s == -DAY_S else 55, "all_time": 75}
    assert boards(hall, "blackjack") == {period: [(1, "Ann", chips(net))] for period, net in totals.items()}


def test_orders_for_some_minutes_last_no_longer_when_the_clock_goes_back(hall):
    admin = hall.kiosk("admin").do(orders.OpenPairing(2)).do(orders.Announce("Last orders", 2))
    boot(hall, YEARS_26)
    assert 100 < admin.view.hall.pairing_open_seconds <= 120
    hall.wait(120)
    assert (admin.view.hall.pairing_open_seconds, hall.dealer.hall.state.setup.venue.message) == (0, "")


def test_the_staff_are_told_through_restarts_until_the_date_is_put_right(hall):
    boot(hall, YEARS_26), boot(hall, 0)
    assert problems(hall) == ["date"]
    hall.began_at -= YEARS_26
    hall.wait(2)
    assert problems(hall) == []


def test_a_date_that_was_ahead_is_forgotten_after_a_day(hall):
    boot(hall, -YEARS_26), boot(hall, YEARS_26)
    assert problems(hall) == ["date"]
    hall.dealer.hall.state.counters.clock_ms += 1000 * DAY_S
    hall.wait(2)
    assert problems(hall) == []


def test_booting_in_the_past_every_day_costs_one_day_of_history_in_all():
    hall = Hall(history_days=4)
    play_a_night(hall, hall.account("Ann"), hall.kiosk())
    for day in range(1, 4):
        boot(hall, YEARS_26 - day * DAY_S + DAY_S)
        hall.began_at -= YEARS_26 - day * DAY_S + DAY_S
        next_day(hall)
    assert len(hall.records()) == 9
