"""What can be seen of a tournament of any format: where it has got to, and the standings."""

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.results import Finisher
from cardhall_server.model.state import Entrant
from cardhall_server.rooms.tournament.awards import absentees_last
from cardhall_server.rooms.tournament.format import TournamentFormat
from cardhall_server.rooms.tournament.results import claim_of
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.tournament.standings import Rank, Score


class Scoreboard:
    def __init__(self, hall: HallState, format_: TournamentFormat) -> None:
        self._hall = hall
        self._format = format_
        self._state = format_.state
        self._entrants = format_.entrants
        # As of the last shared view: ranking everyone after each move would cost more as more people race.
        self.last_ranks: dict[int, Rank] = {}

    def view(self, *, with_boards: bool) -> views.TournamentView:
        state, terms = self._state, self._state.terms
        view = views.TournamentView(
            id=state.id,
            host=self.host(),
            preset=terms.preset,
            deals=self._format.stages,
            deal_ms=ms(terms.deal_seconds),
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            standings=tuple(self.standing(player) for player in self.rank()[: limits.LISTED_STANDINGS]),
            boards=(),
            name=terms.name,
            format=terms.format,
            paused=state.paused,
            can_join=self._can_join(),
            going_on=self._format.going_on(),
            kiosks_only=terms.kiosks_only,
            turns=terms.turns,
        )
        return self._format.complete_view(view, with_boards=with_boards)

    def summary(self) -> views.TournamentSummary:
        state, terms = self._state, self._state.terms
        left_ms = state.clock.left(self._hall.now_ms)
        summary = views.TournamentSummary(
            id=state.id,
            host=self.host(),
            preset=terms.preset,
            deals=self._format.stages,
            deal_ms=ms(terms.deal_seconds),
            phase=state.phase,
            deal=state.deal,
            entrants=len(self._entrants),
            starts_in_ms=left_ms if state.phase == "waiting" else None,
            name=terms.name,
            format=terms.format,
            can_join=self._can_join(),
            paused=state.paused,
            closes_in_ms=left_ms if self._format.has_a_window else None,
            kiosks_only=terms.kiosks_only,
            turns=terms.turns,
        )
        return self._format.complete_summary(summary)

    def finishers(self) -> list[Finisher]:
        """Not yet judged."""
        return [self._finisher(self._entrants[player]) for player in self.rank()]

    def rank(self) -> list[int]:
        """The players, best first. Until the end, one who has not played may still do so."""
        ranks = self._format.ranks()
        if self._state.phase == "finished":
            ranks = absentees_last(
                ranks, {each.player for each in self._entrants.values() if not each.played}
            )
            places, out = self._state.final_places, self._state.disqualified
            ranks = [
                replace(each, place=places.get(each.player, each.place))
                for each in ranks
                if each.player not in out
            ]
        self.last_ranks = {each.player: each for each in ranks}
        return list(self.last_ranks)

    def standing(self, player: int) -> views.StandingView:
        if player not in self.last_ranks:
            self.rank()
        entrant, rank = self._entrants[player], self.last_ranks[player]
        standing = views.StandingView(
            rank.place,
            self._hall.players.view(player),
            rank.score,
            0,
            entrant.state,
            rank.by_draw,
            on_phone=entrant.phone_address is not None,
        )
        if self._state.phase == "finished":
            standing = replace(standing, cup=player in self._state.cups, absent=not entrant.played)
        return self._format.complete_standing(standing, entrant)

    def _finisher(self, entrant: Entrant) -> Finisher:
        shown, stage = self.standing(entrant.player), self._format.stage_reached(entrant)
        claim = claim_of(self._hall, self._state, entrant, self.last_ranks[entrant.player])
        total = sum(entrant.scores, Score())
        return Finisher(
            shown.place, shown.player, shown.score, shown.stack, stage, total, claim, shown.on_phone
        )

    def host(self) -> views.PlayerView | None:
        return self._hall.players.view(self._state.host) if self._state.host else None

    def _can_join(self) -> bool:
        has_room = len(self._entrants) < limits.ENTRANTS
        return has_room and not self._state.is_over and self._format.objection_to_newcomers() is None
