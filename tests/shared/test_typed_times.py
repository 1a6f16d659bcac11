from datetime import date

import pytest

from cardhall_shared.typed_times import read_past_date, read_time, read_weekdays

FRIDAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("20:00", ["20:00", " 8pm", "8 P.M.", "20.00", "20h", "2000", "20:00:00", "8:00\u202fPM"]),
        ("20:30", ["8.30pm", "8:30 pm", "20h30", "20.30"]),
        ("00:00", ["12am", "Midnight", "24:00", "0:00"]),
        ("12:00", ["12pm", "noon"]),
        ("08:05", ["8:05", "8.05am", "0805"]),
    ],
)
def test_a_time_is_read_as_people_write_it(meant, texts):
    assert {f"{read_time(text):%H:%M}" for text in texts} == {meant}


@pytest.mark.parametrize("text", ["", "8", "20.3", "25:00", "20:60", "20am", "8pm EST", "20:00:30", "Friday"])
def test_a_time_that_is_not_plain_is_refused(text):
    with pytest.raises(ValueError, match="not a time of day"):
        read_time(text)


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        (
            "2026-12-24",
            ["yesterday", "Last night", "thursday", "Thurs", "24 Dec", "24/12/2026", "12/24/2026"],
        ),
        ("2026-12-25", ["today", "Friday", "20261225", "Friday 25th December 2026", "25.12.2026"]),
        ("2026-12-18", ["last friday"]),
        ("2025-12-31", ["December 31"]),
        ("2026-01-02", ["2026/01/02", "2026-1-2", "2 Jan 2026"]),
    ],
)
def test_a_date_is_read_as_people_write_it(meant, texts):
    assert {str(read_past_date(text, FRIDAY)) for text in texts} == {meant}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2026", "two ways"),
        ("24/12/26", "two ways"),
        ("Monday 25 Dec 2026", "2026-12-25 is a Friday"),
        *[(text, "not a date") for text in ("December", "2026", "25", "8pm", "2026-02-30", "9" * 99, "soon")],
    ],
)
def test_a_date_that_is_not_plain_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_past_date(text, FRIDAY)


@pytest.mark.parametrize("text", ["Sat, Sun", "Saturdays and Sundays", "weekends", "sat to sun", "Sa/Su"])
def test_days_of_the_week_are_read_as_people_write_them(text):
    assert read_weekdays(text) == ["saturday", "sunday"]
