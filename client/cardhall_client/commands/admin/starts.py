"""When a tournament starts, as the operator types it."""

import re
from datetime import datetime, timedelta

from cardhall_shared.errors import UserError
from cardhall_shared.typed_times import read_time

_DAY_S = 86_400
_UNITS_S = {"": 1, "s": 1, "m": 60, "h": 3600}
_LENGTH = re.compile(r"\+?(\d{1,9}) *(|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)")
# A time that is so little past is a slip, and not meant for tomorrow.
_JUST_PAST = timedelta(hours=2)


def seconds_to_start(starts_in: str | None, starts_at: str | None, now: datetime) -> int | None:
    if starts_in is not None and starts_at is not None:
        raise UserError("Give --starts-in or --starts-at, and not both.")
    if starts_at is not None:
        return _seconds_until(starts_at, now)
    if starts_in is None:
        return None
    text = starts_in.strip().lower()
    if length := _LENGTH.fullmatch(text):
        if (seconds := int(length[1]) * _UNITS_S[length[2][:1]]) > _DAY_S:
            raise UserError("--starts-in is at most a day: put a later one on the programme.")
        return seconds
    if re.fullmatch(r"\d[:.]\d\d", text):
        raise UserError(
            f"--starts-in {text} may be minutes or a time of day: give seconds, or use --starts-at."
        )
    try:
        return _seconds_until(text, now)
    except UserError as error:
        raise UserError(f"--starts-in takes seconds, a length such as 10m, or a time: {error}") from None


def _seconds_until(text: str, now: datetime) -> int:
    try:
        start = datetime.combine(now, read_time(text))
    except ValueError as error:
        raise UserError(f"{error}.") from None
    if start < now:
        if now - start < _JUST_PAST:
            raise UserError(f"{start:%H:%M} has passed, as it is {now:%H:%M} now.")
        start += timedelta(days=1)
    return min(round(start.timestamp() - now.timestamp()), _DAY_S)
