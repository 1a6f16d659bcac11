"""How long and how large the measures are, and what each of them finds."""

from pathlib import Path

from msgspec import Struct

from tests.bench.rig.results import median_of

RATE = 500
WITHIN = 1.5


class Trial(Struct, frozen=True):
    scratch: Path
    repeats: int
    seconds: float
    shrink: int

    def sizes(self, usual):
        return usual // self.shrink, usual // self.shrink * 10

    def medians(self, cases, run):
        """Interleaved, so that a change in the machine's mood falls on each case alike."""
        repeats = [[run(case) for case in cases] for _ in range(self.repeats)]
        return [median_of(runs) for runs in zip(*repeats, strict=True)]


class Finding(Struct, frozen=True):
    """Two figures. The aim, if there is one, bounds either their ratio or each of them."""

    measure: str
    compared: str
    first: float | None
    second: float | None
    most_ratio: float | None = None
    most_each: float | None = None
    second_fell_behind: bool = False

    @property
    def ratio(self):
        return self.second / self.first if self.first and self.second is not None else None

    @property
    def aim(self):
        if self.most_each is not None:
            return f"each ≤ {self.most_each}"
        return f"ratio ≤ {self.most_ratio}" if self.most_ratio else ""

    @property
    def met(self):
        if self.most_each is not None:
            return max(self.first, self.second) <= self.most_each
        if self.first and self.second_fell_behind:
            return False
        return None if self.ratio is None or not self.most_ratio else self.ratio <= self.most_ratio


def compare(subject, sizes, unit, pair, measures):
    """`measures` gives each key of the pair of runs its label and its largest ratio."""
    compared = f"{sizes[0]:,} and {sizes[1]:,} {unit}"
    for key, (label, most_ratio) in measures.items():
        yield Finding(f"{subject}: {label}", compared, pair[0][key], pair[1][key], most_ratio)
