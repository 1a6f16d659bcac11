"""What a format of tournament says of itself. The life cycle and the hall ask this, and never its name.

A format is a subclass of `HostedTournament` or `WindowedTournament`, listed in `rooms/formats.py`.
"""

from abc import ABC, abstractmethod
from typing import ClassVar

from cardhall_server.model.deal_pool import Kind
from cardhall_server.model.state import Entrant, TournamentState
from cardhall_server.rooms.tournament.entrants import Entrants
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import OpenTournament, Terms
from cardhall_shared.tournament.standings import Rank

USUAL_FIELD = 16  # of entrants, for `expected_seconds`


class TournamentFormat(ABC):
    state: TournamentState
    entrants: Entrants

    # How it is planned

    # It is open from its start for the `hours` of its terms. Otherwise all begin together, at its start.
    has_a_window: ClassVar[bool]
    fetches_entrants: ClassVar[bool] = True  # from wherever they are, as a stage is about to begin

    @classmethod
    @abstractmethod
    def terms_asked_for(cls, asked: OpenTournament) -> Terms: ...

    @classmethod
    @abstractmethod
    def expected_seconds(cls, terms: Terms, break_seconds: float) -> float:
        """From its start, for finding events that overlap."""

    @classmethod
    def pooled_deals(cls, terms: Terms) -> list[Kind]:
        """The kinds that the pool should have ready."""
        return []

    # How it is played

    @property
    @abstractmethod
    def stages(self) -> int:
        """In all, as far as is known."""

    @property
    @abstractmethod
    def is_in_play(self) -> bool: ...

    @abstractmethod
    def objection_to_newcomers(self) -> str | None: ...

    def is_playing_for(self, player: int) -> bool:
        """Whether the clock plays this player's turns while they are away."""
        return False

    def going_on(self) -> int | None:
        """How many survive this stage, if not all do."""
        return None

    # How it is ranked

    @abstractmethod
    def has_played(self, entrant: Entrant) -> bool:
        """Whether they have a stage to be ranked by."""

    @abstractmethod
    def ranks(self) -> list[Rank]:
        """Of every entrant as things stand, best first."""

    def stage_reached(self, entrant: Entrant) -> int:
        return entrant.run.stage if entrant.run else len(entrant.scores)

    # How it is shown: each adds what is particular to the game

    @abstractmethod
    def complete_standing(self, standing: views.StandingView, entrant: Entrant) -> views.StandingView: ...

    @abstractmethod
    def complete_view(self, view: views.TournamentView, *, with_boards: bool) -> views.TournamentView: ...

    def complete_summary(self, summary: views.TournamentSummary) -> views.TournamentSummary:
        return summary
