"""Whose boards the wall shows."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

_DUEL_CARDS = 2


class Racer(Struct, frozen=True):
    player: int
    home: int
    playing: bool


def closest_duel(racers: Sequence[Racer]) -> tuple[int, ...]:
    """Of racers in order of place, the highest two who are neighbours, still playing and all but level."""
    for ahead, behind in pairwise(racers):
        if ahead.playing and behind.playing and behind.home and abs(ahead.home - behind.home) <= _DUEL_CARDS:
            return ahead.player, behind.player
    return ()


def cast(racers: Sequence[Racer], boards: int) -> list[int]:
    """The leader, then a duel, then the best of those whose boards are still moving; in order of place."""
    wanted = [each.player for each in racers[:1]] + list(closest_duel(racers))
    wanted += [each.player for each in sorted(racers, key=lambda each: not each.playing)]
    chosen = list(dict.fromkeys(wanted))[:boards]
    return [each.player for each in racers if each.player in chosen]
