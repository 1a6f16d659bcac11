"""Chooses the heats whose cards spectators are shown."""

from collections.abc import Collection

from cardhall_server.rooms.blackjack.heat import Heat
from cardhall_shared.protocol.views import TableView

_SHOWN = 2
_TURN_MS = 20_000


def watched_heats(heats: Collection[Heat], tables: int, now_ms: int) -> tuple[TableView, ...]:
    """Of the stage's `tables`, those still open take turns by number."""
    first = 1 + now_ms // _TURN_MS * _SHOWN % max(tables, 1)
    due = sorted(heats, key=lambda heat: (heat.state.number < first, heat.state.number))[:_SHOWN]
    return tuple(heat.view() for heat in sorted(due, key=lambda heat: heat.state.number))
