"""Who is looking at a table: a seated player, a spectator who may bet behind, or a wall."""

from dataclasses import dataclass

from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import BackerOwn, BackingView, SeatOwn, SeatView, SpotView, TableView


@dataclass(frozen=True)
class Viewer:
    player: int | None
    own: SeatOwn | None
    backer: BackerOwn | None

    @classmethod
    def of(cls, update: Update) -> "Viewer":
        own = update.own
        return cls(
            update.you.id if update.you else None,
            own if isinstance(own, SeatOwn) else None,
            own if isinstance(own, BackerOwn) else None,
        )

    @property
    def seat_numbers(self) -> tuple[int, ...]:
        return (self.own.places or (self.own.place,)) if self.own else ()

    def seats(self, view: TableView) -> list[SeatView]:
        return [seat for seat in view.seats if seat.place in self.seat_numbers]

    def spots(self, view: TableView) -> list[SpotView]:
        return [spot for spot in view.spots if spot.player.id == self.player]

    def asked_spot(self, view: TableView) -> SpotView | None:
        """The one that `own.moves` are for."""
        asked = self.own.place if self.own and self.own.moves else None
        return next((spot for spot in view.spots if spot.place == asked), None)

    def backed(self, view: TableView) -> tuple[SpotView, BackingView] | None:
        backings = ((spot, backing) for spot in view.spots for backing in spot.behind)
        return next(((spot, backing) for spot, backing in backings if backing.player.id == self.player), None)
