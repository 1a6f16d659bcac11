"""`cardhall admin`."""

from pathlib import Path
from typing import Any

import click
import msgspec

from cardhall_client.commands.admin_link import Flags, ask, connected, data_again, typed_name
from cardhall_client.commands.admin_tournament import tournament
from cardhall_shared.chips import as_json_number
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import views
from cardhall_shared.protocol.orders import ApproveKiosk, RevokeKiosk


@click.group()
@data_option
@json_option
@click.pass_context
def admin(context: click.Context, data: Path, as_json: bool) -> None:
    """Run the hall while the dealer is up."""
    context.obj = Flags(data, as_json)


admin.add_command(tournament)


@admin.command()
@data_again
@json_option
@click.pass_obj
def status(flags: Flags, data: Path | None, as_json: bool) -> None:
    """Show the kiosks, players, tables and tournaments."""
    with connected(data or flags.data) as connection:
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
@data_again
@json_option
@click.pass_obj
def pair(flags: Flags, code: tuple[str, ...], name: str, data: Path | None, as_json: bool) -> None:
    """Trust the kiosk or wall that is showing this six-digit CODE."""
    digits = "".join(code).replace(" ", "").replace("-", "")
    if len(digits) != 6 or not (digits.isascii() and digits.isdigit()):
        raise UserError("A pairing code is the six digits on the kiosk's screen.")
    ask(data or flags.data, ApproveKiosk(digits, typed_name(name)))
    if as_json or flags.as_json:
        print_json({"paired": True})
    else:
        click.echo("Paired. The kiosk will join the hall in a moment.")


@admin.command()
@click.argument("name", nargs=-1, required=True)
@data_again
@json_option
@click.pass_obj
def revoke(flags: Flags, name: tuple[str, ...], data: Path | None, as_json: bool) -> None:
    """Stop trusting the paired kiosk of this NAME, at once."""
    ask(data or flags.data, RevokeKiosk(typed_name(" ".join(name))))
    if as_json or flags.as_json:
        print_json({"revoked": True})
    else:
        click.echo("Revoked. Its player is signed out, and it is sent nothing more.")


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
            _fields(
                each,
                "id",
                "name",
                "format",
                "paused",
                "host",
                "preset",
                "phase",
                "deal",
                "deals",
                "entrants",
                "standings",
            )
            for each in view.tournaments
        ],
    }


def _fields(view: msgspec.Struct, *names: str) -> dict[str, Any]:
    return {name: msgspec.to_builtins(getattr(view, name)) for name in names}
