"""`cardhall admin`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import msgspec

from cardhall_client.link.connect import connect_locally, dealer_not_answering
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import Answered
from cardhall_shared import limits
from cardhall_shared.chips import as_json_number
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.errors import UserError
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import Action, ApproveKiosk

_PATIENCE_MS = 5000

# Both flags are welcome on either side of the subcommand's name.
_data_again = click.option("--data", type=Path, hidden=True)


class _Flags(msgspec.Struct, frozen=True):
    data: Path
    as_json: bool


@click.group()
@data_option
@json_option
@click.pass_context
def admin(context: click.Context, data: Path, as_json: bool) -> None:
    """Run the hall while the dealer is up."""
    context.obj = _Flags(data, as_json)


@admin.command()
@_data_again
@json_option
@click.pass_obj
def status(flags: _Flags, data: Path | None, as_json: bool) -> None:
    """Show the kiosks, players, tables and tournaments."""
    with _connected(data or flags.data) as connection:
        assert connection.update and isinstance(connection.update.view, views.StatusView)
        view = connection.update.view
    if as_json or flags.as_json:
        print_json(_status_json(view))
    else:
        from rich.console import Console

        from cardhall_client.commands.status_text import status_text

        Console().print(status_text(view))


@admin.command()
@click.argument("code", nargs=-1, required=True)
@click.option("--name", default="", help="What to call the kiosk.")
@_data_again
@json_option
@click.pass_obj
def pair(flags: _Flags, code: tuple[str, ...], name: str, data: Path | None, as_json: bool) -> None:
    """Trust the kiosk or wall that is showing this six-digit CODE."""
    digits = "".join(code).replace(" ", "").replace("-", "")
    if len(digits) != 6 or not (digits.isascii() and digits.isdigit()):
        raise UserError("A pairing code is the six digits on the kiosk's screen.")
    if len(name) > limits.NAME_LETTERS or not name.isprintable():
        raise UserError(f"A kiosk's name is plain text of at most {limits.NAME_LETTERS} letters.")
    _ask(data or flags.data, ApproveKiosk(digits, name))
    if as_json or flags.as_json:
        print_json({"paired": True})
    else:
        click.echo("Paired. The kiosk will join the hall in a moment.")


@contextmanager
def _connected(data: Path) -> Iterator[Connection]:
    with connect_locally(data, "admin") as connection:
        give_up_ms = now_ms() + _PATIENCE_MS
        while not connection.online:
            if connection.trouble:
                raise UserError(connection.trouble)
            if now_ms() > give_up_ms:
                raise dealer_not_answering(data)
            connection.poll(100)
        yield connection


def _ask(data: Path, action: Action) -> None:
    with _connected(data) as connection:
        connection.send(action)
        while connection.online:
            for notice in connection.poll(100):
                if isinstance(notice, Answered):
                    if notice.refusal:
                        raise UserError(notice.refusal)
                    return
    raise dealer_not_answering(data)


def _status_json(view: views.StatusView) -> dict[str, Any]:
    """Amounts are in chips here, as in records, and not in the wire's tenths."""
    return {
        "kiosks": msgspec.to_builtins(view.kiosks),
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
            _fields(each, "id", "host", "preset", "phase", "deal", "deals", "entrants", "standings")
            for each in view.tournaments
        ],
    }


def _fields(view: msgspec.Struct, *names: str) -> dict[str, Any]:
    return {name: msgspec.to_builtins(getattr(view, name)) for name in names}
