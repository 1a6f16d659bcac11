"""Places in a blackjack tournament: who sits where, who goes on, and who wins."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.tournament.standings import Rank, Score


class Run(Struct, frozen=True):
    """A player's latest stage, as of the last round that was settled."""

    stage: int
    table: int
    place: int  # drawn by lot, so the lower also wins a dead heat that cannot be played off
    stack: int
    broke_in: int = 0  # the round that left them short of the minimum

    @property
    def merit(self) -> tuple[bool, int, int]:
        """Lower is better: still able to bet, then the later to go broke, then the bigger stack."""
        return self.broke_in > 0, -self.broke_in, -self.stack


def tables_for(players: int) -> int:
    return -(-players // SEATS)


def going_on(players: int) -> int:
    """From each table: as many as one more table can seat, but no more than half."""
    tables = tables_for(players)
    return 1 if tables <= 1 else max(1, min(SEATS // tables, players // tables // 2))


def stages_for(players: int) -> int:
    return 1 if players <= SEATS else 1 + stages_for(tables_for(players) * going_on(players))


def best_first(runs: Mapping[int, Run], idle: Collection[int] = ()) -> list[int]:
    """The players of one table. The `idle` have left it all to the clock, so their stacks come last."""
    return sorted(runs, key=lambda player: (player in idle, runs[player].merit, runs[player].place))


def is_tied(runs: Iterable[Run], places: int) -> bool:
    """Whether the last of so many places is level with the next, between players who can play it off."""
    merits = sorted(run.merit for run in runs if not run.broke_in)
    return len(merits) > places and merits[places - 1] == merits[places]


def by_table(runs: Mapping[int, Run], stage: int) -> dict[int, dict[int, Run]]:
    tables: defaultdict[int, dict[int, Run]] = defaultdict(dict)
    for player, run in runs.items():
        if run.stage == stage:
            tables[run.table][player] = run
    return tables


def ranks(runs: Mapping[int, Run], through: Collection[int]) -> list[Rank]:
    """Best first: by the stage reached, by being `through` it, and by merit. True ties share a place."""
    keys = {player: (-run.stage, player not in through, run.merit) for player, run in runs.items()}
    heats = {player: (run.stage, run.table, run.merit) for player, run in runs.items()}
    drawn = {heats[each] for each in through} & {heats[each] for each in runs if each not in through}
    ranked: list[Rank] = []
    for position, player in enumerate(sorted(keys, key=keys.__getitem__), start=1):
        place = ranked[-1].place if ranked and keys[player] == keys[ranked[-1].player] else position
        ranked.append(Rank(place, player, Score(), heats[player] in drawn))
    return ranked
