"""`cardhall kiosk` and `cardhall wall`."""

from pathlib import Path
from typing import Literal

import click

from cardhall_client.commands.display import Size, check_display, show, windowed_option
from cardhall_client.link.connect import connect_locally, connect_to
from cardhall_shared.commands.options import data_option

_server_option = click.option("--server", metavar="HOST:PORT", help="A dealer on another machine.")


@click.command()
@data_option
@_server_option
@windowed_option
def kiosk(data: Path, server: str | None, windowed: Size | None) -> None:
    """Open a kiosk, on the full screen by default."""
    _open("kiosk", data, server, windowed)


@click.command()
@data_option
@_server_option
@windowed_option
def wall(data: Path, server: str | None, windowed: Size | None) -> None:
    """Open a wall, which only watches, on the full screen by default."""
    _open("wall", data, server, windowed)


def _open(role: Literal["kiosk", "wall"], data: Path, server: str | None, size: Size | None) -> None:
    check_display()
    with connect_to(server, data, role) if server else connect_locally(data, role) as connection:
        show(connection, size, wall=role == "wall")
