"""`cardhall web`."""

import logging
from contextlib import suppress
from pathlib import Path

import click
import zmq

from cardhall_client.link.connect import connect_as_gateway
from cardhall_client.link.connection import Connection
from cardhall_client.link.lan_route import LanRoute
from cardhall_shared import limits
from cardhall_shared.commands.options import data_option
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder, GatewayPlan
from cardhall_shared.machine import allow_many_sockets
from cardhall_shared.web import DEFAULT_WEB_PORT, check_web_extra, read_url


@click.command()
@data_option
@click.option("--server", metavar="HOST:PORT", help="A dealer elsewhere. [default: the one in --data]")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_WEB_PORT,
    show_default=True,
    help="The port for browsers; 0 picks a free one.",
)
@click.option("--lan", is_flag=True, help="Let other machines' browsers connect.")
@click.option("--url", metavar="URL", help="The address that guests are given. [default: this machine's]")
@click.option("--certificate", type=Path, metavar="FILE", help="Serve HTTPS with this PEM certificate.")
@click.option("--key", type=Path, metavar="FILE", help="The certificate's key, if it has a file of its own.")
def web(
    data: Path,
    server: str | None,
    port: int,
    lan: bool,
    url: str | None,
    certificate: Path | None,
    key: Path | None,
) -> None:
    """Run the gateway, which lets phones play and any browser watch."""
    check_web_extra()
    from cardhall_client.web.app import serve
    from cardhall_client.web.gateway import Gateway
    from cardhall_client.web.reach import Reach, read_certificate

    if key and not certificate:
        raise UserError("--key needs --certificate too.")
    try:
        public_url = read_url(url, has_certificate=bool(certificate)) if url else ""
    except ValueError as cause:
        raise UserError(f"--url: {cause}.") from None
    reach = Reach(port, lan, public_url, read_certificate(certificate, key) if certificate else None)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    # A replaced socket takes a moment to go, so each phone may briefly need two.
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 2 * limits.WEB_SOCKETS)
    connection, keys_for = connect_as_gateway(data, server)

    def say_ready() -> None:
        with suppress(UserError):  # it is only for `doctor`
            plan = GatewayPlan(reach.port, lan, public_url, str(certificate or ""), str(key or ""))
            Folder(data).keep_gateway_plan("last-run", plan)
        behind = f" (listening on {reach.host}:{reach.port})" if public_url else ""
        click.echo(f"ready on {reach.url()}/{behind}")

    serve(Gateway(connection, keys_for), reach, _Commentary(connection), say_ready)


class _Commentary:
    """Says what the gateway is waiting for, as it has no screen."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._said: str | None = None

    def __call__(self) -> None:
        if (news := self._news()) and news != self._said:
            click.echo(news)
        self._said = news

    def _news(self) -> str | None:
        route = self._connection.route
        if isinstance(route, LanRoute):
            if exchange := route.exchanges.first("pending"):
                code = exchange.code
                return (
                    f"The pairing code is {code}. To let this gateway in: cardhall admin pair-gateway {code}"
                )
            if exchange := route.exchanges.first("unanswered"):
                return f"Waiting for a dealer at {exchange.hall.address}, which needs `serve --lan`."
            if exchange := route.exchanges.first("impostor"):
                return f"The dealer at {exchange.hall.address} is not this gateway's own."
        return self._connection.trouble
