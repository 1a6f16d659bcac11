"""An exhaustive search that meets the promising positions first, and can be run a little at a time.

Depth-first search spends its time below its first mistake. This one keeps the waiting positions of each depth
in a heap, and sweeps from shallow to deep, taking the best of each. One sweep is a greedy game, and each
later sweep also revisits the early choices. A position loses priority for being like many met before, or
the offspring of one rich dead end would fill every heap.
"""

from collections import defaultdict
from heapq import heappop, heappush

from cardhall_shared.solver.game import Game, Position, Trail
from cardhall_shared.solver.masks import Mask
from cardhall_shared.solver.memory import Memory
from cardhall_shared.solver.talon import Talon

_PER_CARD_IN_REACH = 2
_PER_DOUBLING_OF_LIKES = 10

_Heap = list[tuple[int, int, Position]]


class Search:
    def __init__(self, game: Game) -> None:
        self.win: Trail = None
        self.waiting = 1
        self.memory = Memory()
        self._game = game
        self._heaps: list[_Heap] = [[(0, 0, game.start)], []]
        self._depth = 0
        self._arrivals = 0
        self._with_leads: dict[Mask, int] = defaultdict(int)
        self._with_due: dict[Mask, int] = defaultdict(int)
        self._with_talon: dict[Talon, int] = defaultdict(int)

    def advance(self, positions: int) -> int:
        """Examines this many positions, or fewer if it wins or none is left waiting. Returns how many."""
        heaps, depth, examined = self._heaps, self._depth, 0
        while examined < positions and self.waiting and not self.win:
            while not heaps[depth]:
                depth = (depth + 1) % len(heaps)
            _, _, position = heappop(heaps[depth])
            self.waiting -= 1
            depth += 1
            if depth == len(heaps):
                heaps.append([])
            for successor in self._game.successors(position):
                if self.memory.is_new(successor):
                    self._queue(successor, heaps[depth])
            examined += 1
        self._depth = depth
        return examined

    def _queue(self, position: Position, heap: _Heap) -> None:
        _, leads, _, due, reach, promise, trail, _, _, talon = position
        if not due:
            self.win = trail
        self._with_leads[leads] = like_leads = self._with_leads[leads] + 1
        self._with_due[due] = like_due = self._with_due[due] + 1
        self._with_talon[talon] = like_talon = self._with_talon[talon] + 1
        promise += _PER_CARD_IN_REACH * reach.bit_count()
        promise -= _PER_DOUBLING_OF_LIKES * (like_leads * like_due * like_talon).bit_length()
        self._arrivals += 1
        self.waiting += 1
        heappush(heap, (-promise, -self._arrivals, position))
