"""Accounts that nobody is using rest on disk, so that neither memory nor start-up grows with their number."""

from collections.abc import Container
from typing import Protocol

from cardhall_server.model.marks import BoardKey
from cardhall_server.model.state import Player


class Resting(Protocol):
    """As of the last commit. What is in memory is newer. A damaged row raises `Refused`."""

    def count(self) -> int: ...
    def account(self, player: int) -> Player | None: ...
    def named(self, name_key: str) -> Player | None: ...
    def balance(self, account: str) -> int: ...
    def leaders(self, board: BoardKey, but_for: Container[int]) -> list[tuple[int, str]]: ...
