"""Keeps one address, or all together, from taking more than the gateway has to give."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from aiohttp import web

from cardhall_client.web.allowance import Allowance
from cardhall_client.web.visitors import is_loopback
from cardhall_shared import limits


class Crowding:
    def __init__(self) -> None:
        self._sockets = 0
        self._walls = Counter[str]()
        self._knocks = lru_cache(limits.WEB_SOCKETS)(
            lambda _address: Allowance(limits.WEB_KNOCKS_PER_SECOND, limits.WEB_KNOCK_BURST)
        )

    def may_knock(self, address: str) -> bool:
        """For whatever may cost the dealer a request: a new socket, a join code, a form."""
        return is_loopback(address) or self._knocks(address).take()

    def has_room(self, address: str, *, is_wall: bool) -> bool:
        """The dealer counts phones by address. It never hears of most watchers."""
        is_greedy = (
            is_wall and self._walls[address] >= limits.WEB_WALLS_PER_ADDRESS and not is_loopback(address)
        )
        return self._sockets < limits.WEB_SOCKETS and not is_greedy and self.may_knock(address)

    @contextmanager
    def counting(self, address: str, *, is_wall: bool) -> Iterator[None]:
        walls = Counter({address: int(is_wall)})
        self._sockets += 1
        self._walls += walls
        try:
            yield
        finally:
            self._sockets -= 1
            self._walls -= walls


CROWDING = web.AppKey("crowding", Crowding)
