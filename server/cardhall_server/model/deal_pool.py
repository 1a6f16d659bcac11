"""A small pool of deals that are proven winnable, made outside the loop so that nobody waits for one."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from cardhall_server.model.changes import Changes
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.state import PooledDeal
from cardhall_shared.errors import Refused
from cardhall_shared.solitaire.rules import PRESETS, Grade, Preset

Kind = tuple[Preset, Grade | None]  # None stands for any grade

_ENOUGH = 6


class NoDealYet(Refused):
    """The pool has run out. Whoever wanted a deal tries again in a moment."""

    def __init__(self) -> None:
        super().__init__("The dealer is still shuffling.")


class ProveDeal(Struct, frozen=True):
    """A job."""

    preset: Preset
    seed: bytes


class DealTried(Struct, frozen=True):
    job: ProveDeal
    grade: Grade | None  # None if no win was found


class DealPool:
    def __init__(self, deals: list[PooledDeal], changes: Changes, entropy: Entropy) -> None:
        self.deals = deals
        self._changes = changes
        self._entropy = entropy
        self._wanted: list[Kind] = [(preset, None) for preset in PRESETS]
        self._job: ProveDeal | None = None

    def want(self, kinds: Iterable[Kind]) -> None:
        """Besides deals of any grade for each preset."""
        self._wanted = [*[(preset, None) for preset in PRESETS], *kinds]

    def take(self, preset: Preset, grade: Grade | None = None) -> PooledDeal:
        for deal in self.deals:
            if deal.preset == preset and grade in (None, deal.grade):
                self.deals.remove(deal)
                self._changes.deal_pool[deal.seed] = None
                return deal
        raise NoDealYet

    def next_job(self) -> ProveDeal | None:
        """One at a time, for whichever kind is shortest."""
        if self._job:
            return None
        held = self._held()
        shortest = min(self._wanted, key=held.__getitem__)
        if held[shortest] < _ENOUGH:
            self._job = ProveDeal(shortest[0], self._entropy("deal"))
        return self._job

    def receive(self, tried: DealTried) -> None:
        if tried.job is not self._job:
            return
        self._job, held = None, self._held()
        deal = PooledDeal(tried.job.preset, tried.job.seed, tried.grade)
        kinds = (deal.preset, None), (deal.preset, deal.grade)
        if deal.grade and any(kind in self._wanted and held[kind] < _ENOUGH for kind in kinds):
            self.deals.append(deal)
            self._changes.deal_pool[deal.seed] = deal

    def _held(self) -> Counter[Kind]:
        return Counter((deal.preset, grade) for deal in self.deals for grade in (deal.grade, None))
