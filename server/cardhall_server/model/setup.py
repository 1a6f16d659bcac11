"""How the hall is set up now: its settings, the orders that still hold, and what follows from both."""

from msgspec.structs import replace

from cardhall_server.model.changes import Changes
from cardhall_server.model.problems import Problems
from cardhall_server.model.state import StandingOrders
from cardhall_server.settings.schema import Settings, TableSettings
from cardhall_shared.chips import chips
from cardhall_shared.protocol.messages import Opening, Venue
from cardhall_shared.protocol.web import Invitation


class Setup:
    def __init__(
        self, settings: Settings, standing_orders: StandingOrders, changes: Changes, problems: Problems
    ) -> None:
        self.standing_orders = standing_orders
        self.problems = problems
        self.invitation: Invitation | None = None
        self._changes = changes
        self._in_hours = True
        self._openings: tuple[Opening, ...] = ()
        self.use_settings(settings)

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._describe_venue()

    def use_hours(self, *, in_hours: bool, openings: tuple[Opening, ...]) -> None:
        self._in_hours, self._openings = in_hours, openings
        self._describe_venue()

    def change_standing_orders(self, **changed: object) -> None:
        self.standing_orders = self._changes.standing_orders = replace(self.standing_orders, **changed)
        self._describe_venue()

    def table_terms(self, name: str) -> TableSettings | None:
        """None for a table that is to close after its round."""
        is_closed = self.venue.closed or name in self.standing_orders.closed_tables
        return None if is_closed else self.settings.table(name)

    def _describe_venue(self) -> None:
        settings, standing = self.settings, self.standing_orders
        open_tables = [table for table in settings.tables if table.name not in standing.closed_tables]
        self.lowest_minimum = chips(min(table.min_bet for table in open_tables or settings.tables))
        closed = standing.closed_on is not None or not (self._in_hours or standing.opened_on)
        openings = self._openings if closed else ()
        self.venue = Venue(
            settings.name,
            settings.accent_rgb,
            standing.muted,
            closed,
            standing.message,
            openings,
            settings.logo,
            standing.reactions_off,
        )
