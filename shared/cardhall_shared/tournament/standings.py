"""Scores and places."""

from collections.abc import Mapping

from msgspec import Struct

from cardhall_shared.cards import DECK


class Score(Struct, frozen=True):
    won: int = 0
    home: int = 0
    time_ms: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.home + other.home, self.time_ms + other.time_ms)


def deal_score(home: int, last_home_ms: int, deal_ms: int) -> Score:
    """One deal's score. A board with no card home is charged the deal's full time."""
    return Score(int(home == len(DECK)), home, last_home_ms if home else deal_ms)


def places(scores: Mapping[int, Score]) -> list[tuple[int, int]]:
    """(place, player), best first: by deals won, then cards home, then time. True ties share a place."""
    order = sorted(scores, key=lambda each: (-scores[each].won, -scores[each].home, scores[each].time_ms))
    ranked: list[tuple[int, int]] = []
    for position, player in enumerate(order, start=1):
        tied = bool(ranked) and scores[player] == scores[ranked[-1][1]]
        ranked.append((ranked[-1][0] if tied else position, player))
    return ranked
