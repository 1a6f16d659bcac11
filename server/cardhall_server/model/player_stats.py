"""A player's running figures, for their own page. They stay small, and outlive the games they came from."""

from msgspec import Struct, field

from cardhall_shared import limits
from cardhall_shared.protocol.profile import PresetRecord, Trophy
from cardhall_shared.solitaire.rules import Preset


class PlayerStats(Struct, omit_defaults=True):
    decisions: int = 0
    matched: int = 0
    chart: list[tuple[int, int]] = field(default_factory=list)  # rounds played, and chips then
    chart_step: int = 1
    solitaire: dict[Preset, PresetRecord] = field(default_factory=dict)
    medals: tuple[int, int, int] = (0, 0, 0)
    trophies: list[Trophy] = field(default_factory=list)

    def note_round(self, rounds: int, chips: int, net: int) -> None:
        """A full chart drops every other point, so it always spans the whole career evenly."""
        if not self.chart:
            self.chart.append((rounds - 1, chips - net))
        if rounds - self.chart[-1][0] >= self.chart_step:
            self.chart.append((rounds, chips))
        if len(self.chart) > limits.CHART_POINTS:
            self.chart, self.chart_step = self.chart[::2], 2 * self.chart_step

    def note_solitaire(self, preset: Preset, *, won: bool, time_ms: int | None) -> None:
        before = self.solitaire.get(preset, PresetRecord(preset))
        times_ms = [each for each in (before.best_ms, time_ms if won else None) if each is not None]
        self.solitaire[preset] = PresetRecord(
            preset, before.games + 1, before.wins + won, min(times_ms, default=None)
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
