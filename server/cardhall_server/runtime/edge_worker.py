"""Works out house edges in a process of its own, which gives way to everything else."""

import logging

from cardhall_server.model.house_edges import EdgeWorkedOut, WorkOutEdge
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.child import Worker

_log = logging.getLogger(__name__)

_NICENESS = 19
_LONGEST_S = 300


class EdgeWorker:
    def __init__(self) -> None:
        self._worker = Worker(_NICENESS)

    def run(self, job: WorkOutEdge) -> EdgeWorkedOut:
        """Blocks."""
        try:
            return EdgeWorkedOut(job, self._worker.submit(_percent, job.rules).result(_LONGEST_S))
        except OSError as error:
            _log.info("A house edge was not worked out: %r", error)
            self.stop()
            return EdgeWorkedOut(job, None)

    def stop(self) -> None:
        self._worker.stop()


def _percent(rules: Rules) -> float:
    from cardhall_shared.edge_cache import cached_edge_percent  # only the child needs it in memory

    return cached_edge_percent(rules)
