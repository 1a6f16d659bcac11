"""The one list of what is wrong with the hall, for its staff. It is not stored, but outlives a reload."""

import logging
from collections.abc import Iterator

from cardhall_shared.errors import Refused
from cardhall_shared.protocol.reports import Problem

_log = logging.getLogger(__name__)


class Problems:
    def __init__(self) -> None:
        self._by_topic: dict[str, Problem] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._by_topic.values())

    def note(self, topic: str, what: str, advice: str) -> None:
        """In place of any other on that topic. Both texts are whole sentences."""
        if self._by_topic.get(topic) != (problem := Problem(topic, what, advice)):
            self._by_topic[topic] = problem
            _log.warning("%s", problem.sentence)

    def clear(self, topic: str) -> None:
        self._by_topic.pop(topic, None)

    def damage(self, cause: object) -> Refused:
        """Notes that a read of the store failed, and gives the refusal for whoever asked."""
        self.note(
            "damage",
            f"Part of the hall's stored data cannot be read ({cause}).",
            "Run `cardhall audit`, and if it finds damage, `cardhall restore` the newest backup.",
        )
        return Refused("That cannot be read just now. The staff have been told.")
