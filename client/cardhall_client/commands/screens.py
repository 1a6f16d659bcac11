"""`cardhall kiosk` and `cardhall wall`."""

from pathlib import Path
from typing import Literal

import click

from cardhall_client.commands.display import Size, check_display, language_option, show, windowed_option
from cardhall_client.kiosk.idleness import IDLE_S, WARNING_S
from cardhall_client.kiosk.options import Options
from cardhall_client.link.connect import connect_locally, connect_to
from cardhall_shared.commands.options import data_option
from cardhall_shared.errors import UserError

_server_option = click.option("--server", metavar="HOST:PORT", help="A dealer on another machine.")


@click.command()
@data_option
@_server_option
@windowed_option
@language_option
@click.option("--personal", is_flag=True, help="Your own machine: it never signs you out, and it can quit.")
@click.option(
    "--idle-seconds",
    type=click.IntRange(1, 86_400),
    metavar="N",
    help=f"Warn a player after this long without input, and sign them out {WARNING_S} seconds later."
    f"  [default: {IDLE_S}]",
)
@click.option("--buttons", metavar="mame|FILE", help="What a cabinet's keys and buttons do.")
def kiosk(
    data: Path,
    server: str | None,
    windowed: Size | None,
    language: str,
    personal: bool,
    idle_seconds: int | None,
    buttons: str | None,
) -> None:
    """Open a kiosk, on the full screen by default.

    On the full screen it is a cabinet, with no way out to the desktop. At your own desk, add --personal.
    """
    if personal and idle_seconds:
        raise UserError("A --personal kiosk never times out, so leave out --idle-seconds.")
    check_display()
    from cardhall_client.kiosk.mapping import read_mapping

    mode: Literal["personal", "cabinet"] = "personal" if personal else "cabinet"
    options = Options(mode, windowed, language, idle_seconds or IDLE_S, read_mapping(buttons))
    _open("kiosk", data, server, options)


@click.command()
@data_option
@_server_option
@windowed_option
@language_option
def wall(data: Path, server: str | None, windowed: Size | None, language: str) -> None:
    """Open a wall, which only watches, on the full screen by default."""
    check_display()
    _open("wall", data, server, Options("wall", windowed, language))


def _open(role: Literal["kiosk", "wall"], data: Path, server: str | None, options: Options) -> None:
    with connect_to(server, data, role) if server else connect_locally(data, role) as connection:
        show(connection, options)
