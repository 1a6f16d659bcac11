"""Keeps an eye on the settings file, so that staff learn of a typo before the next start does."""

import threading

from cardhall_server.model.problems import Problems
from cardhall_server.settings.source import SettingsSource
from cardhall_shared.protocol.reports import Problem

_LOOK_EVERY_S = 0.5


class SettingsWatch:
    """The looking is done in a thread, as the file may be long or its disk slow."""

    def __init__(self, source: SettingsSource, problems: Problems) -> None:
        self._source, self._problems = source, problems
        self._shown: list[Problem] = []
        self._closed = threading.Event()
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def show(self) -> None:
        """Before each turn."""
        if (found := self._source.problems) is not self._shown:
            for topic in {each.topic for each in self._shown} - {each.topic for each in found}:
                self._problems.clear(topic)
            for each in found:
                self._problems.note(each.topic, each.what, each.advice)
            self._shown = found

    def close(self) -> None:
        self._closed.set()

    def _keep_looking(self) -> None:
        while not self._closed.wait(_LOOK_EVERY_S):
            self._source.look()
