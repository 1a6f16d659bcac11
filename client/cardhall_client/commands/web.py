"""`cardhall web`."""

import asyncio
import logging
from pathlib import Path

import click
import zmq

from cardhall_client.link.connect import enrolled_keys, hall_folder
from cardhall_client.link.connection import Connection
from cardhall_client.link.identity import Slot
from cardhall_client.link.routes import LocalRoute
from cardhall_shared import limits
from cardhall_shared.commands.options import data_option
from cardhall_shared.machine import allow_many_sockets


@click.command()
@data_option
@click.option("--port", type=click.IntRange(0, 65535), default=7480, help="The port; 0 picks a free one.")
def web(data: Path, port: int) -> None:
    """Run the gateway, which lets phones play and any browser watch."""
    from cardhall_client.web.app import serve
    from cardhall_client.web.gateway import Gateway

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    # A replaced socket takes a moment to go, so each phone may briefly need two.
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 2 * limits.WEB_SOCKETS)
    folder = hall_folder(data)
    slot = Slot(folder, "gateway")
    connection = Connection(LocalRoute(folder), enrolled_keys(folder, slot, "wall"), slot.release)
    gateway = Gateway(connection, lambda cookie: enrolled_keys(folder, slot, "kiosk", cookie[:8]))
    asyncio.run(serve(gateway, "127.0.0.1", port, lambda url: click.echo(f"ready on {url}")))
