"""Proves and grades deals in a process of its own, where the search cannot hold up the dealer's loop."""

import logging
import time

from cardhall_server.model.deal_pool import DealTried, ProveDeal
from cardhall_shared.child import Worker
from cardhall_shared.solitaire.rules import Grade, Preset

_log = logging.getLogger(__name__)

_AFTER_FAILURE_S = 1
_LINGERS_S = 0.5  # once the pool of deals is full, the process ends and gives back its memory


class Prover:
    def __init__(self) -> None:
        self._worker = Worker(linger_s=_LINGERS_S)

    def run(self, job: ProveDeal) -> DealTried:
        """Blocks. If the process fails, this deal is passed over and the next gets a new one."""
        try:
            return DealTried(job, self._worker.submit(_grade, job.seed, job.preset).result())
        except OSError as error:
            _log.error("A deal could not be proven: %s", error)
            time.sleep(_AFTER_FAILURE_S)
            return DealTried(job, None)

    def close(self) -> None:
        self._worker.stop()


def _grade(seed: bytes, preset: Preset) -> Grade | None:
    from cardhall_shared.solver.grading import winnable_grade  # only the child needs it in memory

    return winnable_grade(seed, preset)
