from datetime import datetime

import pytest

from cardhall_shared.protocol import actions
from tests.support.reloading import Hall

CUP = {"name": "Cup", "at": "20:00", "deals": 1}
DAILY = {"name": "Deal of the dya", "format": "open", "hours": 24, "deals": 1}
YEAR_S = 365 * 86_400


def live(hall):
    return [each for each in hall.dealer.hall.rooms.tournaments.values() if not each.is_over]


def opened(hall):
    return len(hall.dealer.hall.state.setup.standing_orders.held_events)


def entered(event, at="19:57"):
    hall = Hall(began_at=datetime.fromisoformat(f"2026-01-02 {at}"), programme=[event])
    ann = hall.account("Ann")
    return hall, ann.do(actions.JoinTournament(ann.view.tournaments[0].id))


def skip(hall, seconds):
    hall.began_at += seconds
    hall.wait(2)


@pytest.mark.parametrize("how", ["reload", "restart"])
@pytest.mark.parametrize(
    ("before", "edit", "seconds_left"),
    [
        (CUP, {"at": "20:01"}, 240),
        (CUP, {"at": "19:58"}, 60),
        (CUP, {"at": "19:00"}, 30),
        (CUP, {"at": "00:10"}, 15_180),
        (CUP, {"name": "The Cup"}, 180),
        (CUP, {"id": "cup", "at": "20:01"}, 240),
        ({**CUP, "id": "cup"}, {"name": "The Cup", "at": "20:01"}, 240),
        (CUP, {"days": ["monday"]}, 180),
        (CUP, {"format": "blackjack", "deals": 3}, 180),
    ],
)
def test_an_event_edited_during_entry_is_held_once_with_its_entrants(how, before, edit, seconds_left):
    hall, ann = entered(before)
    number, after = ann.view.id, before | edit
    getattr(hall, how)(programme=[after])
    hall.wait(2)
    assert [(each.id, each.state.terms.name) for each in live(hall)] == [(number, after["name"])]
    assert ann.seconds_left == pytest.approx(seconds_left - 2, abs=2)
    skip(hall, seconds_left - 5)
    hall.wait_until(lambda: ann.view.phase == "racing", 20)
    skip(hall, 200)
    assert (ann.view.id, ann.game is not None, opened(hall)) == (number, True, 1)


def test_mending_an_open_events_name_keeps_its_scores_and_opens_no_second():
    hall, ann = entered(DAILY)
    ann.do(actions.StartNow(ann.view.id)).give_up()
    hall.reload(programme=[{**DAILY, "name": "Deal of the day"}])
    hall.restart(down_for_ms=1000)
    hall.wait(2)
    assert (len(live(hall)), ann.view.name, len(ann.view.standings)) == (1, "Deal of the day", 1)
    hall.reload(programme=[{**DAILY, "name": "Deal of the day", "hours": 1}])
    hall.wait(2)
    assert (ann.view.phase, live(hall), hall.differences()) == ("finished", [], [])


def test_events_that_swap_names_go_by_their_ids():
    one, two = {**CUP, "id": "1"}, {**CUP, "id": "2", "name": "Plate", "at": "20:01"}
    hall = Hall(began_at=datetime(2026, 1, 2, 19, 57), programme=[one, two])
    hall.reload(programme=[{**one, "name": "Plate"}, {**two, "name": "Cup"}])
    hall.wait(2)
    assert [(each.state.event, each.state.terms.name) for each in live(hall)] == [
        ("1", "Plate"),
        ("2", "Cup"),
    ]


def test_an_event_that_nobody_has_entered_takes_new_terms_at_once():
    hall = Hall(began_at=datetime(2026, 1, 2, 19, 57), programme=[CUP], house_bots=2)
    hall.reload(programme=[{**CUP, "deals": 2}], house_bots=2)
    hall.wait(2)
    assert [each.state.terms.deals for each in live(hall)] == [2]


@pytest.mark.parametrize(("is_played", "again"), [(True, 0), (False, 1)])
def test_moving_an_event_that_is_over_holds_it_again_only_if_it_was_called_off(is_played, again):
    hall, ann = entered(CUP, "19:59:55")
    if not is_played:
        ann.do(actions.GoToLobby())
    hall.wait(7)
    if is_played:
        ann.give_up()
    hall.reload(programme=[{**CUP, "at": "20:05"}])
    hall.wait(2)
    assert len(live(hall)) == again


def test_an_event_that_the_release_opened_is_matched_too():
    hall, ann = entered(CUP)
    state = hall.dealer.hall.state
    state.counters.events_opened["Cup"] = state.setup.standing_orders.held_events[0].start
    state.setup.change_standing_orders(held_events=())
    hall.wait(1)
    hall.restart(programme=[{**CUP, "at": "20:01"}])
    hall.wait(2)
    assert (len(live(hall)), round(ann.seconds_left, -1)) == (1, 240)


def test_a_date_long_past_that_is_then_put_right_opens_nothing_twice():
    hall, ann = entered(DAILY)
    for years in (-26, 0, 26, 0):
        hall.began_at += years * YEAR_S
        hall.restart()
        hall.wait(2)
        assert [each.id for each in live(hall)] == [ann.view.id]
    assert ann.seconds_left == pytest.approx(4 * 3600 + 172, abs=2)


def test_an_event_opened_under_a_date_far_ahead_does_not_stay_open_for_years():
    hall, ann = entered(DAILY, "23:59:50")
    number = ann.view.id
    skip(hall, -10 * YEAR_S)
    hall.wait(12)
    assert [each.id != number for each in live(hall)] == [True]


def test_a_finished_window_is_remembered_through_a_wrong_date():
    hall, ann = entered(DAILY)
    hall.kiosk("admin").do(actions.ControlTournament(ann.view.id, "cancel"))
    skip(hall, -26 * YEAR_S)
    assert len(live(hall)) == 1
    skip(hall, 26 * YEAR_S)
    hall.wait(2)
    assert live(hall) == []


def test_a_one_off_is_listed_in_its_week_and_held_once_and_a_skipped_date_is_not():
    events = [{**CUP, "dates": ["2026-01-12"]}, {**CUP, "name": "Daily", "skip": ["2026-01-12"]}]
    hall = Hall(began_at=datetime(2026, 1, 2, 12), programme=events)
    assert [each.name for each in hall.dealer.hall.programme.coming()] == ["Daily"]
    skip(hall, 10 * 86_400)
    assert [(each.name, each.weekday) for each in hall.dealer.hall.programme.coming()] == [
        ("Cup", 0),
        ("Daily", 1),
    ]
    skip(hall, 8 * 3600 - 60)
    assert [each.state.terms.name for each in live(hall)] == ["Cup"]
    assert [each.name for each in hall.dealer.hall.programme.coming()] == ["Daily"]
