"""A read that meets damage costs one refusal, and the staff are told. The hall is not loaded again."""

import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from cardhall_server.model.problems import Problems

_T = TypeVar("_T")

READ_FAILURES = (sqlite3.Error, msgspec.DecodeError)


def guarded(reader: _T, problems: Problems) -> _T:
    """The same reader, with every method's failure turned into `Refused`."""
    return cast("_T", _Guarded(reader, problems))


class _Guarded:
    def __init__(self, reader: object, problems: Problems) -> None:
        self._reader, self._problems = reader, problems

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def read(*arguments: object, **named: object) -> object:
            try:
                return getattr(self._reader, name)(*arguments, **named)
            except READ_FAILURES as error:
                raise self._problems.damage(error) from None

        return read
