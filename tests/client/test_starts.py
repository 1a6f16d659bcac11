from datetime import datetime

import pytest

from cardhall_client.commands.admin.starts import seconds_to_start
from cardhall_shared.errors import UserError

NOW = datetime(2026, 1, 2, 20, 30)


@pytest.mark.parametrize(
    ("starts_in", "starts_at", "seconds"),
    [
        *[(text, None, 1800) for text in ("1800", "30m", "30 minutes", "21:00", "9pm", "21.00")],
        ("2100", None, 2100),
        (None, "2100", 1800),
        (None, "0:30", 4 * 3600),
        (None, None, None),
    ],
)
def test_a_start_is_a_length_or_the_next_such_time_of_day(starts_in, starts_at, seconds):
    assert seconds_to_start(starts_in, starts_at, NOW) == seconds


@pytest.mark.parametrize(
    ("starts_in", "cause"),
    [
        ("5:00", "minutes or a time"),
        ("20:15", "has passed"),
        ("25h", "at most a day"),
        ("-1", "takes seconds"),
    ],
)
def test_a_start_that_is_not_plain_is_refused(starts_in, cause):
    with pytest.raises(UserError, match=cause):
        seconds_to_start(starts_in, None, NOW)
