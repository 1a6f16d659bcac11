"""A machine with no clock battery boots in the past, and is put right some time later."""

from datetime import datetime

import pytest

from cardhall_shared.chips import chips
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import orders
from tests.server.hall.test_programme import DAILY, in_london as in_london
from tests.server.model.test_leaderboards import WIN, boards, sit
from tests.server.store.test_pruning import next_day, play_a_night
from tests.soak.years import age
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


@WRONG
@pytest.mark.parametrize(
    "put_right_by", [boot, lambda hall, off_s: setattr(hall, "began_at", hall.began_at + off_s)]
)
def test_the_deal_of_the_day_is_never_open_twice(off_s, put_right_by):
    hall = Hall(programme=[DAILY])
    wall = hall.kiosk()
    for step in (lambda: boot(hall, off_s), hall.restart, lambda: put_right_by(hall, -off_s), hall.restart):
        step()
        hall.wait(3)
        assert len(wall.view.tournaments) <= 1
    (open_now,) = [each.state for each in hall.dealer.hall.rooms.tournaments.values() if not each.is_over]
    if off_s < 0:
        assert datetime.fromtimestamp(open_now.due_at) == datetime(2026, 1, 4)
    else:  # one that was opened in the future runs for what was left of its window, and the grace
        assert open_now.clock.left(hall.dealer.hall.state.now_ms) < 12 * 3_600_000 + 60_000


@pytest.mark.parametrize("first_day", [datetime(2026, 3, 25), datetime(2026, 10, 21)])
def test_a_few_of_the_long_soaks_nights_around_each_clock_change(tmp_path, first_day):
    counts, _ = age(Folder(tmp_path), first_day, nights=6, history_days=3)
    assert (counts["events"], counts["wrong dates"], counts["edits"]) == (18, 1, 1)
