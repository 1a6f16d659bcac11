"""`cardhall admin status` and `watch`."""

from typing import Any

import msgspec
from rich.console import Console, RenderableType
from rich.text import Text

from cardhall_client.commands.admin.asking import Flags, connected, hall_as_seen, subcommand
from cardhall_client.commands.admin.phones import phones_json
from cardhall_client.commands.live_text import redrawing
from cardhall_client.commands.status_text import status_text
from cardhall_client.link.connection import Connection
from cardhall_shared.chips import as_json_number
from cardhall_shared.protocol import views

_TOURNAMENT_KEYS = (
    *("id", "name", "format", "paused", "host", "preset"),
    *("phase", "deal", "deals", "entrants"),
)


@subcommand("status")
def status(flags: Flags) -> None:
    """Show the hall's state and problems, and who is playing."""
    with connected(flags.data) as connection:
        words, fields = _describe(connection)
    flags.tell(words, **fields)


@subcommand("watch")
def watch(flags: Flags) -> None:
    """Show the status live, until Ctrl-C.

    With --json, a line is printed at each change. It carries on through a restart of the dealer.
    """
    shown = None
    with connected(flags.data) as connection, redrawing(Console()) as show:
        while True:
            words, fields = _describe(connection)
            if not connection.online:
                words, fields = Text("The dealer is not answering. Waiting for it."), {"online": False}
            if fields != shown:
                shown = fields
                if flags.as_json:
                    flags.tell(words, **fields)
                else:
                    show(words)
            connection.poll(250)


COMMANDS = [status, watch]


def _describe(connection: Connection) -> tuple[RenderableType, dict[str, Any]]:
    view, message = hall_as_seen(connection), connection.venue.message if connection.venue else ""
    hall = {**msgspec.to_builtins(view.hall), "message": message}
    return status_text(view, message), {"hall": hall, **_status_json(view)}


def _status_json(view: views.StatusView) -> dict[str, Any]:
    """Amounts are in chips here, as in records, and not in the wire's tenths."""
    return {
        "kiosks": msgspec.to_builtins(view.kiosks),
        **phones_json(view),
        "queues": msgspec.to_builtins(view.queues),
        "players": [
            {
                **msgspec.to_builtins(each.player),
                "guest": each.guest,
                "chips": as_json_number(each.chips),
                "kiosk": each.kiosk,
            }
            for each in view.players
        ],
        "tables": [
            {
                **_fields(table, "id", "name", "rules", "phase", "round"),
                "commitment": table.shoe.commitment,
                "min_bet": as_json_number(table.min_bet),
                "max_bet": as_json_number(table.max_bet),
                "players": msgspec.to_builtins([seat.player for seat in table.seats]),
            }
            for table in view.tables
        ],
        "tournaments": [
            {**_fields(each, *_TOURNAMENT_KEYS), "standings": list(map(_standing_json, each.standings))}
            for each in view.tournaments
        ],
    }


def _standing_json(standing: views.StandingView) -> dict[str, Any]:
    stack = None if standing.stack is None else as_json_number(standing.stack)
    return {**msgspec.to_builtins(standing), "stack": stack}


def _fields(view: msgspec.Struct, *names: str) -> dict[str, Any]:
    return {name: msgspec.to_builtins(getattr(view, name)) for name in names}
