"""Works out house edges in a process of its own, which gives way to everything else."""

import logging

from cardhall_server.model.house_edges import EdgeWorkedOut, WorkOutEdge
from cardhall_shared.child import Worker
from cardhall_shared.edge_cache import cached_edge_percent, kept_edge_percent

_log = logging.getLogger(__name__)

_NICENESS = 19
_LONGEST_S = 300


class EdgeWorker:
    def __init__(self) -> None:
        self._worker = Worker(_NICENESS)

    def run(self, job: WorkOutEdge) -> EdgeWorkedOut:
        """Blocks."""
        if (kept := kept_edge_percent(job.rules)) is not None:
            return EdgeWorkedOut(job, kept)
        try:
            return EdgeWorkedOut(job, self._worker.submit(cached_edge_percent, job.rules).result(_LONGEST_S))
        except OSError as error:
            _log.info("A house edge was not worked out: %r", error)
            self.stop()
            return EdgeWorkedOut(job, None)

    def stop(self) -> None:
        self._worker.stop()
