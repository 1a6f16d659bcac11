"""Each set of rules' house edge. One takes a second, so it is worked out once, when first wanted."""

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared import limits
from cardhall_shared.blackjack.rules import Rules


class WorkOutEdge(Struct, frozen=True):
    rules: Rules


class EdgeWorkedOut(Struct, frozen=True):
    job: WorkOutEdge
    percent: float | None  # None if the child failed


class HouseEdges:
    def __init__(self) -> None:
        self._known: dict[Rules, float | None] = {}  # there are only some thousands of sets
        self._wanted: list[Rules] = []
        self._in_hand: Rules | None = None

    def percent(self, rules: Rules) -> float | None:
        """None until it is known. The latest to be asked for is the next to be worked out."""
        rules = replace(rules, penetration=0)  # the edge is for a full shoe
        if rules not in self._known and rules != self._in_hand:
            self._wanted = [*(each for each in self._wanted if each != rules), rules][-limits.LISTED_TABLES :]
        return self._known.get(rules)

    def next_job(self) -> WorkOutEdge | None:
        if self._in_hand or not self._wanted:
            return None
        self._in_hand = self._wanted.pop()
        return WorkOutEdge(self._in_hand)

    def receive(self, done: EdgeWorkedOut) -> None:
        self._in_hand = None
        # A failure is kept too, or a child that cannot run would be started for ever.
        self._known[done.job.rules] = done.percent
