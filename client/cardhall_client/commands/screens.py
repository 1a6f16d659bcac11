"""`cardhall kiosk` and `cardhall wall`."""

from pathlib import Path
from typing import Literal

import click
from click.core import ParameterSource

from cardhall_client.commands.display import (
    Size,
    check_display,
    language_option,
    loading,
    show,
    windowed_option,
)
from cardhall_client.kiosk.input.idleness import IDLE_S, WARNING_S
from cardhall_client.kiosk.options import Options
from cardhall_client.link.connect import connect_to, connect_to_any
from cardhall_client.link.exchange import ScreenRole
from cardhall_shared.commands.options import data_option
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

_server_option = click.option(
    "--server", metavar="HOST:PORT", help="The dealer's address. [default: find it]"
)
_forget_option = click.option(
    "--forget-hall", is_flag=True, help="Leave the hall it is paired with, and exit."
)


@click.command()
@data_option
@_server_option
@_forget_option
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
    forget_hall: bool,
    windowed: Size | None,
    language: str,
    personal: bool,
    idle_seconds: int | None,
    buttons: str | None,
) -> None:
    """Open a kiosk, on the full screen by default.

    On the full screen it is a cabinet, with no way out to the desktop. At your own desk, add --personal.
    """
    if forget_hall:
        _forget_hall(data, "kiosk")
        return
    if personal and idle_seconds:
        raise UserError("A --personal kiosk never times out, so leave out --idle-seconds.")
    check_display()
    with loading():
        from cardhall_client.kiosk.input.mapping import read_mapping

    mode: Literal["personal", "cabinet"] = "personal" if personal else "cabinet"
    options = Options(mode, windowed, language, idle_seconds or IDLE_S, read_mapping(buttons))
    _open("kiosk", data, server, options)


@click.command()
@data_option
@_server_option
@_forget_option
@windowed_option
@language_option
def wall(data: Path, server: str | None, forget_hall: bool, windowed: Size | None, language: str) -> None:
    """Open a wall, which only watches, on the full screen by default."""
    if forget_hall:
        _forget_hall(data, "wall")
        return
    check_display()
    _open("wall", data, server, Options("wall", windowed, language))


def _open(role: ScreenRole, data: Path, server: str | None, options: Options) -> None:
    if server:
        connection = connect_to(server, data, role)
    else:
        source = click.get_current_context().get_parameter_source("data")
        connection = connect_to_any(data, role, folder_was_named=source is not ParameterSource.DEFAULT)
    with connection:
        show(connection, options)


def _forget_hall(data: Path, role: ScreenRole) -> None:
    folder = Folder(data)
    pins = {slot: pin for slot, pin in folder.pins().items() if slot.startswith(role)}
    for slot, pin in pins.items():
        folder.forget_pin(slot)
        click.echo(f"{slot} has left {pin.name}, and can be paired with any hall.")
    if not pins:
        raise UserError(f"No {role} is paired in {data}: name its folder with --data.")
