import time
from datetime import datetime
from itertools import islice

import msgspec
import pytest

from cardhall_server.hall.overlaps import overlaps as overlaps_in
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import EventSettings, Settings
from cardhall_shared.protocol import actions, views
from tests.support.hall import Hall

SPRINT = {"name": "Sprint", "every_minutes": 15, "deals": 1}
FRIDAY = {"name": "Friday", "format": "knockout", "days": ["friday"], "at": "20:00"}
DAILY = {"name": "Deal of the day", "format": "open", "hours": 24, "deals": 1, "same_deal": True}


@pytest.fixture(autouse=True)
def in_london():
    """Clocks go forward at 01:00 on 29 March 2026, and back at 02:00 on 25 October."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        yield
    time.tzset()


def next_starts(event, after, how_many):
    starts = calendar.starts(msgspec.convert(event, EventSettings), datetime.fromisoformat(after).timestamp())
    return [time.strftime("%a %H:%M %Z", time.localtime(start)) for start in islice(starts, how_many)]


def test_a_run_of_events_carries_on_past_midnight_and_stops_at_its_end():
    event = {**FRIDAY, "at": "23:30", "every_minutes": 30, "until": "00:30"}
    assert next_starts(event, "2026-01-03 00:10", 3) == ["Sat 00:30 GMT", "Fri 23:30 GMT", "Sat 00:00 GMT"]


def test_events_follow_the_clocks_forward():
    assert next_starts(SPRINT, "2026-03-29 00:40", 3) == ["Sun 00:45 GMT", "Sun 02:00 BST", "Sun 02:15 BST"]
    assert next_starts({"name": "Late", "at": "01:30"}, "2026-03-29 00:00", 2) == [
        "Sun 02:30 BST",
        "Mon 01:30 BST",
    ]
    assert next_starts(FRIDAY, "2026-03-27 12:00", 2) == ["Fri 20:00 GMT", "Fri 20:00 BST"]


def test_events_follow_the_clocks_back():
    hourly = {**SPRINT, "every_minutes": 60}
    assert next_starts(hourly, "2026-10-25 00:30", 3) == ["Sun 01:00 BST", "Sun 01:00 GMT", "Sun 02:00 GMT"]
    assert next_starts({"name": "Late", "at": "01:30"}, "2026-10-25 00:00", 2) == [
        "Sun 01:30 BST",
        "Mon 01:30 GMT",
    ]


def test_overlaps_are_reported_but_an_open_event_overlaps_nothing():
    def overlaps(*events):
        return list(overlaps_in(msgspec.convert({"programme": events}, Settings), time.time()))

    assert overlaps(SPRINT, DAILY) == overlaps({**SPRINT, "until": "19:45"}, FRIDAY) == []
    assert (
        "'Sprint' may still be running when 'Friday' starts on Friday at 20:00" in overlaps(SPRINT, FRIDAY)[0]
    )
    assert "'Sprint' may still be running when 'Sprint' starts" in overlaps({**SPRINT, "deals": 3})[0]


def test_an_event_is_listed_then_announced_and_one_tap_enters_from_a_blackjack_seat():
    hall = Hall(began_at=datetime(2026, 1, 2, 19, 54), programme=[FRIDAY])
    ann = hall.guest()
    assert ann.view.programme == (views.ComingEvent("Friday", "knockout", "house", 360_000, 4, "20:00"),)
    assert ann.do(actions.Sit(ann.view.tables[0].id)).update.announcement is None
    hall.wait(61)
    announced = ann.update.announcement
    assert (announced.name, announced.entered) == ("Friday", False)
    ann.do(actions.JoinTournament(announced.tournament, stay=True))
    assert (ann.update.announcement.entered, type(ann.own)) == (True, views.SeatOwn)
    hall.wait(298)
    assert ann.view.phase == "waiting"
    hall.wait(1)
    assert ann.own.standing.state == "playing"


def test_a_restart_neither_delays_an_event_nor_opens_it_twice():
    hall = Hall(began_at=datetime(2026, 1, 2, 19, 56), programme=[FRIDAY])
    hall.wait(1)
    hall.restart(down_for_ms=120_000)
    hall.wait(1)
    (listed,) = hall.kiosk().view.tournaments
    assert listed.starts_in_ms == pytest.approx(118_000, abs=1000)


def test_a_timed_event_missed_while_down_is_passed_over_and_an_open_one_opens_late():
    hall = Hall(began_at=datetime(2026, 1, 2, 12), programme=[FRIDAY, {**DAILY, "at": "19:00", "hours": 4}])
    hall.restart(down_for_ms=9 * 3_600_000)
    hall.wait(1)
    (listed,) = hall.kiosk().view.tournaments
    assert (listed.name, listed.closes_in_ms) == ("Deal of the day", pytest.approx(7_200_000, abs=2000))


def test_the_deal_of_the_day_turns_over_at_midnight():
    hall = Hall(began_at=datetime(2026, 1, 2, 23, 59), programme=[DAILY])
    ann = hall.account("Ann")
    hall.wait(1)
    today = ann.view.tournaments[0].id
    ann.do(actions.JoinTournament(today)).do(actions.StartNow(today)).give_up().do(actions.GoToLobby())
    hall.wait(61)
    assert [(each.id, each.name) for each in ann.view.results] == [(today, "Deal of the day")]
    assert [each.closes_in_ms > 86_000_000 for each in ann.view.tournaments] == [True]


def test_a_scheduled_event_has_first_call_on_the_wall_which_otherwise_also_shows_the_programme():
    hall = Hall(began_at=datetime(2026, 1, 2, 19, 53), programme=[FRIDAY])
    wall = hall.kiosk("wall")
    hall.wait_until(lambda: isinstance(wall.view, views.LobbyView), seconds=60)
    hall.wait_until(lambda: isinstance(wall.view, views.TableView), seconds=60)
    host = hall.guest().do(actions.OpenTournament())
    hall.guest().do(actions.JoinTournament(host.view.id))
    assert wall.view.id == host.view.id
    hall.wait(65)
    assert wall.view.name == "Friday"


@pytest.mark.parametrize(("day", "hours"), [("2026-03-29", 23), ("2026-10-25", 25), ("2026-06-01", 24)])
def test_a_days_window_is_the_whole_of_that_day_however_long(day, hours):
    hall = Hall(began_at=datetime.fromisoformat(day), programme=[DAILY])
    (listed,) = hall.kiosk().view.tournaments
    assert listed.closes_in_ms == hours * 3_600_000


def test_a_window_closes_when_the_next_opens_and_that_is_reported():
    hall = Hall(programme=[{**DAILY, "every_minutes": 1, "hours": 168}])
    hall.wait(150)
    assert [each.closes_in_ms for each in hall.kiosk().view.tournaments] == [30_000]
    assert "cuts them short" in next(overlaps_in(hall.settings, time.time()))


def test_a_hall_that_is_only_waiting_for_its_programme_writes_nothing():
    daily = {"name": "Daily", "format": "open", "hours": 20}
    hall = Hall(programme=[daily, {"name": "Noon race", "at": "12:04"}])
    screens = hall.kiosk("wall"), hall.kiosk()
    hall.wait(5)
    assert [each.phase for each in screens[1].view.tournaments] == ["racing", "waiting"]
    written = hall.db.total_changes
    hall.wait(120)
    assert hall.db.total_changes == written
