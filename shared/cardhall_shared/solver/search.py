"""An exhaustive search that meets the promising positions first, and can be run a little at a time.

Depth-first search spends its time below its first mistake. This one keeps the waiting positions of each depth
in a heap, and sweeps from shallow to deep, taking the best of each. One sweep is a greedy game, and each
later sweep also revisits the early choices.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from cardhall_shared.solver.game import Game, Position, Trail
from cardhall_shared.solver.masks import Mask


class Search:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.finished = False
        self.win: Trail = None
        self.examined = 0
        self._reach_met: dict[int, Mask] = {}
        self._sweeps = self._sweep()

    @property
    def remembered(self) -> int:
        return len(self._reach_met)

    def advance(self, positions: int) -> None:
        for _ in range(positions):
            if not next(self._sweeps, False):
                self.finished = True
                return
            self.examined += 1

    def _sweep(self) -> Iterator[bool]:
        successors, reach_met = self.game.successors, self._reach_met
        waiting: list[list[tuple[int, int, Position]]] = [[(0, 0, self.game.start)]]
        arrival = 0
        while any(waiting):
            for depth, heap in enumerate(waiting, start=1):
                if not heap:
                    continue
                if depth == len(waiting):
                    waiting.append([])
                deeper = waiting[depth]
                for position in successors(heappop(heap)[2]):
                    face_up, leads, crossed, due, reach, promise, trail, _, _, _ = position
                    if not due:
                        self.win = trail
                        return
                    layout = ((crossed << 52 | leads) << 52 | due) << 52 | face_up
                    # What follows a talon card does not depend on how far the stock was turned before it,
                    # so a layout met again is new only if it brings a new card within reach.
                    met = reach_met.get(layout)
                    if met is None or reach & ~met:
                        reach_met[layout] = reach if met is None else reach | met
                        arrival -= 1
                        heappush(deeper, (-promise, arrival, position))
                yield True
