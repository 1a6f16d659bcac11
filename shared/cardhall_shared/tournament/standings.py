"""Scores and places."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from cardhall_shared.cards import DECK

Format = Literal["race", "knockout", "open", "blackjack"]

FINALISTS = 2


class Score(Struct, frozen=True):
    won: int = 0
    home: int = 0
    time_ms: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.home + other.home, self.time_ms + other.time_ms)

    @property
    def merit(self) -> tuple[int, int, int]:
        """Lower is better: most deals won, then most cards home, then least time."""
        return -self.won, -self.home, self.time_ms


class Rank(Struct, frozen=True):
    place: int
    player: int
    score: Score  # the total; in a knockout, that of the last deal played
    by_draw: bool = False


def deal_score(home: int, last_home_ms: int, deal_ms: int) -> Score:
    """One deal's score. A board with no card home is charged the deal's full time."""
    return Score(int(home == len(DECK)), home, last_home_ms if home else deal_ms)


def draw_ticket(seed: bytes, player: int) -> str:
    """The lower wins a knockout's dead heat. The deal's commitment fixes it before play."""
    return hashlib.sha256(b"cardhall-draw" + seed + str(player).encode()).hexdigest()


def survivors(players: int) -> int:
    return (players + 1) // 2


def knockout_deals(players: int) -> int:
    return 1 if players <= FINALISTS else 1 + knockout_deals(survivors(players))


def ranks(format_: Format, scores: Mapping[int, Sequence[Score]], tickets: Mapping[int, str]) -> list[Rank]:
    """Best first, from each player's score in each deal. True ties share a place.

    A knockout goes by deals reached, the last of them, the earlier ones together, and then the tickets.
    """
    is_knockout = format_ == "knockout"
    shown = {player: sum(deals[-1:] if is_knockout else deals, Score()) for player, deals in scores.items()}
    merits: dict[int, tuple[int, ...]] = {player: score.merit for player, score in shown.items()}
    if is_knockout:
        for player, deals in scores.items():
            merits[player] = (-len(deals), *merits[player], *sum(deals[:-1], Score()).merit)
    keys = {
        player: (merit, tickets.get(player, "") if is_knockout else "") for player, merit in merits.items()
    }
    level = Counter(merits.values())
    ranked: list[Rank] = []
    for position, player in enumerate(sorted(keys, key=keys.__getitem__), start=1):
        place = ranked[-1].place if ranked and keys[player] == keys[ranked[-1].player] else position
        ranked.append(Rank(place, player, shown[player], bool(keys[player][1]) and level[merits[player]] > 1))
    return ranked
