from datetime import datetime

import msgspec
import pytest

from cardhall_client.text.opening_hours import farewell, week_of_hours
from cardhall_server.hall.overlaps import overlaps
from cardhall_server.settings import calendar
from cardhall_server.settings.schema import OpeningHours, Settings
from cardhall_shared.protocol import actions, orders
from tests.support.hall import stack_shoes
from tests.support.reloading import Hall

# 2 January 2026 is a Friday.
EVENINGS = {"days": ["friday", "saturday"], "opens": "17:00", "closes": "01:00"}
LUNCH = {"days": ["saturday"], "opens": "12:00", "closes": "14:00"}


def moment(text):
    return datetime.fromisoformat(f"2026-01-{text}")


def bar(at, **settings):
    hall = Hall(began_at=moment(at), opening_hours=[EVENINGS, LUNCH], **settings)
    return hall, hall.kiosk("admin")


def is_open_at(hall, at):
    hall.began_at += moment(at).timestamp() - hall.unix_time
    hall.wait(1)
    return not hall.dealer.hall.state.setup.venue.closed


def test_the_hall_opens_and_closes_by_itself_across_midnight():
    hall, admin = bar("02 16:59")
    assert hall.kiosk().ask(actions.PlayAsGuest()) == "The hall is closed for the night."
    assert (admin.view.tables, farewell(admin.link.venue)) == ((), "We open today at 17:00.")
    assert is_open_at(hall, "02 17:00") and len(admin.view.tables) == 3
    assert is_open_at(hall, "03 00:59") and not is_open_at(hall, "03 01:00")
    assert week_of_hours(admin.link.venue) == [
        ("Saturday", "12:00–14:00"),
        ("Saturday", "17:00–01:00"),
        ("Friday", "17:00–01:00"),
    ]
    assert not is_open_at(hall, "04 12:00")
    assert farewell(admin.link.venue) == "We open again on Friday at 17:00."


def test_closing_time_lets_a_round_finish(monkeypatch):
    stack_shoes(monkeypatch, "TS 9H TD 8C")
    hall, _ = bar("03 00:59:58")
    ann = hall.seated().bet()
    hall.wait(3)
    assert ann.link.venue.closed
    ann.play("stand")
    assert (hall.records()[0]["ended"], hall.differences()) == ("settled", [])


@pytest.mark.parametrize(
    ("at", "order", "then"),
    [
        ("03 13:00", False, {"03 13:30": False, "03 16:59": False, "03 17:00": True}),
        ("03 23:00", False, {"04 00:30": False, "04 07:00": False, "09 17:00": True}),
        ("03 01:10", True, {"03 05:59": True, "03 06:00": False}),
        ("03 11:00", True, {"03 11:30": True, "03 13:00": True, "03 14:00": False}),
        ("02 20:00", True, {"03 01:00": False}),
    ],
)
def test_staff_override_the_hours_until_they_next_take_over_through_restarts(at, order, then):
    hall, admin = bar(at)
    admin.do(orders.SetHallOpen(open=order))
    for later, is_open in then.items():
        hall.restart()
        assert is_open_at(hall, later) == is_open, later


def test_new_hours_are_in_force_at_the_reload():
    hall, admin = bar("02 12:00")
    hall.reload(opening_hours=[{"opens": "00:00", "closes": "00:00"}])
    assert not admin.link.venue.closed and is_open_at(hall, "03 00:00")


def test_a_date_has_hours_of_its_own_or_none():
    lines = [
        EVENINGS | {"skip": ["2026-01-03"]},
        {"dates": ["2026-01-02"], "opens": "10:00", "closes": "15:00"},
    ]
    spans = calendar.openings(msgspec.convert(lines, list[OpeningHours]), moment("01 00:00").timestamp())
    assert [tuple(map(datetime.fromtimestamp, next(spans))) for _ in range(2)] == [
        (moment("02 10:00"), moment("02 15:00")),
        (moment("09 17:00"), moment("10 01:00")),
    ]


def test_an_event_is_listed_and_held_only_within_hours():
    events = [{"name": "Hourly", "every_minutes": 60, "deals": 1}, {"name": "Dawn", "at": "05:00"}]
    hall, _ = bar("03 00:30", programme=events)
    assert [(each.name, each.time) for each in hall.dealer.hall.programme.coming()] == [("Hourly", "13:00")]
    assert is_open_at(hall, "03 00:58") and not hall.dealer.hall.rooms.tournaments
    settings = msgspec.convert({"programme": events[1:], "opening_hours": [EVENINGS]}, Settings)
    assert "'Dawn' is not held this week" in next(overlaps(settings, hall.unix_time))
