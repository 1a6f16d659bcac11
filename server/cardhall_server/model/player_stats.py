"""A player's running figures, for their own page. They stay small, and outlive the games they came from."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from cardhall_shared import limits
from cardhall_shared.protocol.badges import BY_THE_BOOK_MOVES, Badge
from cardhall_shared.protocol.profile import PresetRecord, Trophy
from cardhall_shared.solitaire.rules import Preset


class DailyRecord(Struct, omit_defaults=True):
    """A try is all that a streak asks for, and a day on which the hall had no deal cannot break it."""

    won_on: dict[int, bool] = field(default_factory=dict)  # the latest days played
    last_day: int = 0
    run: int = 0  # as of `last_day`
    longest: int = 0

    def streak(self, today: int, held: Iterable[int]) -> int:
        return self.run if self.last_day >= max((day for day in held if day < today), default=0) else 0

    def note_try(self, today: int, held: Iterable[int]) -> None:
        if today not in self.won_on:
            self.run, self.last_day = self.streak(today, held) + 1, today
            self.longest = max(self.longest, self.run)
            self.won_on = dict([*self.won_on.items(), (today, False)][-limits.CALENDAR_DAYS :])

    def note_win(self, day: int) -> None:
        if day in self.won_on:
            self.won_on[day] = True


class PlayerStats(Struct, omit_defaults=True):
    decisions: int = 0
    matched: int = 0
    chart: list[tuple[int, int]] = field(default_factory=list)  # rounds played, and chips then
    chart_step: int = 1
    solitaire: dict[Preset, PresetRecord] = field(default_factory=dict)
    medals: tuple[int, int, int] = (0, 0, 0)
    trophies: list[Trophy] = field(default_factory=list)
    matched_in_a_row: int = 0
    feats: list[Badge] = field(default_factory=list)  # the badges that no other figure shows: see badges.py
    daily: DailyRecord | None = None

    def note_feat(self, feat: Badge) -> None:
        if feat not in self.feats:
            self.feats.append(feat)

    def note_decision(self, *, matched: bool) -> None:
        self.decisions, self.matched = self.decisions + 1, self.matched + matched
        self.matched_in_a_row = self.matched_in_a_row + 1 if matched else 0
        if self.matched_in_a_row >= BY_THE_BOOK_MOVES:
            self.note_feat("by_the_book")

    def note_daily_try(self, today: int, held: Iterable[int]) -> None:
        self.daily = self.daily or DailyRecord()
        self.daily.note_try(today, held)

    def note_round(self, rounds: int, chips: int, net: int) -> None:
        """A full chart drops every other point, so it always spans the whole career evenly."""
        if not self.chart:
            self.chart.append((rounds - 1, chips - net))
        if rounds - self.chart[-1][0] >= self.chart_step:
            self.chart.append((rounds, chips))
        if len(self.chart) > limits.CHART_POINTS:
            self.chart, self.chart_step = self.chart[::2], 2 * self.chart_step

    def record_in(self, preset: Preset) -> PresetRecord:
        return self.solitaire.get(preset, PresetRecord(preset))

    def note_solitaire(self, preset: Preset, *, won: bool) -> None:
        before = self.record_in(preset)
        self.solitaire[preset] = replace(before, games=before.games + 1, wins=before.wins + won)

    def note_unaided_win(self, preset: Preset, time_ms: int, moves: int) -> None:
        before = self.record_in(preset)
        self.solitaire[preset] = replace(
            before,
            best_ms=time_ms if before.best_ms is None else min(time_ms, before.best_ms),
            best_moves=min(moves, before.best_moves or moves),
        )

    def note_trophy(self, trophy: Trophy) -> None:
        """One that a correction gives takes its turn among the others."""
        self._count_medal(trophy.place, 1)
        shelf = sorted(
            [trophy, *self.trophies], key=lambda each: (each.date, each.tournament or 0), reverse=True
        )
        self.trophies = shelf[: limits.LISTED_TROPHIES]

    def forget_trophy(self, tournament: int, place: int) -> None:
        self._count_medal(place, -1)
        self.trophies = [each for each in self.trophies if each.tournament != tournament]

    def _count_medal(self, place: int, step: int) -> None:
        first, second, third = [count + step * (each == place) for each, count in enumerate(self.medals, 1)]
        self.medals = first, second, third
