"""Reads a value whose meaning is plain though its form is not the type's: "5", "yes", "3 to 2", "8pm".

It goes by the type alone, so a new setting needs no code here. What is not plain is left for the type to
refuse, or raises `ValueError` where there is more to say.
"""

import re
from datetime import date, datetime, time
from typing import Annotated

from msgspec import Meta, inspect

from cardhall_shared.mistakes import show
from cardhall_shared.typed_times import WEEKDAYS, read_date, read_time, read_weekdays

NO_BREAK_SPACE = "\xa0"  # it comes with text pasted from a web page, and looks like any other

_YES_OR_NO = {"true": True, "yes": True, "on": True, "1": True}
_YES_OR_NO |= {"false": False, "no": False, "off": False, "0": False}
_POINT_OR_THOUSANDS = re.compile(r"\+?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)


class Written(float):
    """A number with a point, which remembers its digits: 1.000 may be a thousand, and 20.30 a time."""

    def __init__(self, text: str) -> None:
        self.text = text

    @property
    def if_thousands(self) -> int | None:
        return int(self.text.replace(".", "")) if _POINT_OR_THOUSANDS.fullmatch(self.text) else None


def _time_of_day(value: object) -> str:
    if value == "":
        return ""  # for the section to judge, as it may mean none
    return f"{value if isinstance(value, time) else read_time(_as_typed(value)):%H:%M}"


# A type may bring a reader of its own in this way.
TimeOfDay = Annotated[str, Meta(extra={"read": _time_of_day})]


def loosen(value: object, shape: inspect.Type) -> object:
    match shape, value:
        case inspect.Metadata(extra={"read": read}), _:
            return read(value)
        case inspect.VarTupleType(item_type=inspect.LiteralType(values=days)), _ if {*days} == {*WEEKDAYS}:
            items = value if isinstance(value, list) else [value]
            return [day for item in items for day in read_weekdays(_as_typed(item))]
        case inspect.VarTupleType(item_type=inspect.LiteralType()), str():
            return value.split(",")
        case inspect.VarTupleType(item_type=inspect.StrType()), str() if "," in value:
            raise ValueError(f'{show(value)} may be one item or several; write a list, as in ["one", "two"]')
        case inspect.VarTupleType(), _ if not isinstance(value, list | dict):
            return [value]
        case inspect.LiteralType(values=choices), str():
            return next((each for each in choices if _bare(str(each)) == _bare(value)), value)
        case inspect.BoolType(), str() | int():
            return _YES_OR_NO.get(str(value).strip().lower(), value)
        case inspect.FloatType(le=1), str() if share := re.fullmatch(r"\s*(\d{1,3})\s*%\s*", value):
            return int(share[1]) / 100
        case inspect.IntType() | inspect.FloatType(), str():
            return _number(value, is_whole=isinstance(shape, inspect.IntType))
        case inspect.StrType(), str():
            return value.replace(NO_BREAK_SPACE, " ")
        case inspect.StrType(), int() | Written() if not isinstance(value, bool):
            return _as_typed(value)
        case inspect.DateType(), datetime():
            raise ValueError(f"{show(value)} has a time of day; give only the date")
        case inspect.DateType(), _ if not isinstance(value, date):
            return read_date(_as_typed(value))
    return value


def _as_typed(value: object) -> str:
    return value.text if isinstance(value, Written) else str(value)


def _bare(choice: str) -> list[str]:
    """Words are run together, as in "knock-out", but numbers are not."""
    words = [word for word in re.split(r"[\s:/_–-]+", choice.lower()) if word not in ("", "to")]
    return ["".join(words)] if all(map(str.isalpha, words)) else words


def _number(text: str, *, is_whole: bool) -> object:
    plain = text.strip()
    if re.fullmatch(r"[1-9]\d{0,2}([\s_']\d{3}){1,5}", plain) or (
        is_whole and re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){1,5}", plain)
    ):
        return int(re.sub(r"\D", "", plain))
    if _POINT_OR_THOUSANDS.fullmatch(plain):
        raise ValueError(f"{show(text)} can be read in two ways; write it with no mark for thousands")
    if re.fullmatch(r"[+-]?\d{1,18}", plain):
        return int(plain)
    return float(plain.replace(",", ".")) if re.fullmatch(r"[+-]?\d*[.,]\d+", plain) else text
