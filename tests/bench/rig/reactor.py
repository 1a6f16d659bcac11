"""The load generator's loop: sockets and timers, at a cost that does not grow with the number of sockets."""

import heapq
import select
from itertools import count
from time import perf_counter


class Stalled(Exception):
    """A server stopped answering, or refused what it should have taken."""


class Reactor:
    def __init__(self):
        self._epoll = select.epoll()
        self._readers = {}
        self._timers = []
        self._order = count()

    def close(self):
        self._epoll.close()

    def watch(self, descriptor, read):
        self._readers[descriptor] = read
        self._epoll.register(descriptor, select.EPOLLIN)

    def at(self, when, call):
        heapq.heappush(self._timers, (when, next(self._order), call))

    def run_for(self, seconds):
        over = []
        self.at(perf_counter() + seconds, lambda: over.append(True))
        self.run_until(lambda: over, "the time to pass", seconds + 60)

    def run_until(self, condition, what, seconds=120):
        give_up, timers, readers = perf_counter() + seconds, self._timers, self._readers
        while not condition():
            if (now := perf_counter()) > give_up:
                raise Stalled(f"Gave up waiting for {what}.")
            if (wait := min(timers[0][0] - now, 0.05) if timers else 0.05) > 0:
                # epoll's own timeout is in whole milliseconds, which would make every move late.
                select.select([self._epoll], [], [], wait)
            for descriptor, _ in self._epoll.poll(0, 64):
                readers[descriptor]()
            now = perf_counter()
            while timers and timers[0][0] <= now:
                heapq.heappop(timers)[2]()
