"""A knockout: a race in which only the better half goes on from each deal."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cardhall_server.model.state import Entrant
from cardhall_server.rooms.solitaire.race import Race
from cardhall_server.rooms.tournament.format import USUAL_FIELD
from cardhall_server.rooms.tournament.hosted import STARTED
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.tournament import standings
from cardhall_shared.tournament.standings import Rank, Score, knockout_deals


class Knockout(Race):
    _state_on_missing_a_deal = "eliminated"

    @classmethod
    def expected_seconds(cls, terms: Terms, break_seconds: float) -> float:
        return super().expected_seconds(replace(terms, deals=knockout_deals(USUAL_FIELD)), break_seconds)

    # How it is played

    @property
    def stages(self) -> int:
        if self.state.phase in ("waiting", "break"):
            return self.state.deal + knockout_deals(len(self._still_in()))
        return self.state.deal - 1 + knockout_deals(self._dealt_in())

    def objection_to_newcomers(self) -> str | None:
        return STARTED if self.state.deal else None

    def going_on(self) -> int | None:
        return self._survivors() if self.state.phase in ("racing", "break") else None

    def disqualify(self, player: int) -> None:
        super().disqualify(player)
        self._make_the_cut()

    def _has_a_point(self, here: set[int]) -> bool:
        """Bots alone go on, to finish a knockout in which they have beaten the people."""
        return bool(here) if self.state.deal else super()._has_a_point(here)

    def _end_stage(self, *, is_last: bool) -> None:
        super()._end_stage(is_last=is_last)
        self._make_the_cut()

    def _survivors(self) -> int:
        """Of a deal that has been played, at least the two finalists go on, even after a disqualification."""
        half = standings.survivors(self._dealt_in())
        return max(half, standings.FINALISTS) if self.state.phase == "break" else half

    def _make_the_cut(self) -> None:
        if self.state.phase != "break":
            return
        going_on = self._survivors()
        for position, player in enumerate(self.scoreboard.rank()):
            entrant = self.entrants[player]
            if position >= going_on:
                self.entrants.change(entrant, state="eliminated")
            elif entrant.state == "eliminated":
                self.entrants.change(entrant, state="waiting")

    # How it is ranked

    @classmethod
    def rank_scores(cls, scores: Mapping[int, Sequence[Score]], tickets: Mapping[int, str]) -> list[Rank]:
        return standings.ranks("knockout", scores, tickets)

    @classmethod
    def counted_scores(cls, by_deal: dict[int, Score], deal_lengths_ms: list[int]) -> list[Score]:
        return list(by_deal.values())

    def _deal_counts_for(self, entrant: Entrant) -> bool:
        return entrant.game is not None
