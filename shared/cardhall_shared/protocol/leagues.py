"""Leagues: their tables, and a player's place in one. Dates are the dealer's local ones, as in 2026-12-25."""

from msgspec import Struct


class LeagueRow(Struct, frozen=True, omit_defaults=True):
    place: int
    player: int
    name: str
    points: int
    played: int  # events in which they scored
    wins: int
    moved: int | None  # places gained on the latest day of play; None if they were not in the table before it
    scores: tuple[int, ...] = ()  # the points that count, best first; only in a whole table
    emblem: str = ""


class League(Struct, frozen=True):
    """One season."""

    id: int
    name: str
    starts: str
    ends: str
    events: tuple[str, ...]
    best: int | None  # how many of each player's results count, if not all do
    over: bool
    held: int  # events so far
    players: int
    rows: tuple[LeagueRow, ...]  # a list of the leaders holds all of a tie, or none of it

    @property
    def champions(self) -> tuple[LeagueRow, ...]:
        return tuple(row for row in self.rows if self.over and row.place == 1)


class LeaguePlace(Struct, frozen=True):
    league: int
    name: str
    ends: str
    over: bool
    players: int
    row: LeagueRow

    @property
    def is_champion(self) -> bool:
        return self.over and self.row.place == 1
