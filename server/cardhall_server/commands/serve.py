"""`cardhall serve`."""

import logging
import signal
import time
from contextlib import ExitStack
from pathlib import Path

import click
from msgspec.structs import replace

from cardhall_server.commands.gateway_plan import gateway_plan
from cardhall_server.hall.overlaps import overlaps
from cardhall_server.runtime.loop import Loop
from cardhall_server.settings.schema import Settings
from cardhall_server.settings.source import SettingsSource
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.child import KeptTrying
from cardhall_shared.commands.options import data_option
from cardhall_shared.folder import Folder, KeyPair
from cardhall_shared.machine import allow_many_sockets
from cardhall_shared.web import check_web_extra

_COMPANY_BOTS = 3


@click.command()
@data_option
@click.option("--config", type=Path, metavar="FILE", help="Settings. [default: hall.toml in the data folder]")
@click.option("--port", type=click.IntRange(0, 65534), help="The port to listen on; 0 picks a free one.")
@click.option("--lan", is_flag=True, help="Let other machines find the hall and connect to it.")
@click.option("--web", is_flag=True, help="Also run the gateway, for phones and browsers.")
@click.option("--house-bots", type=click.IntRange(0, SEATS - 1), help="Bots at each table and tournament.")
@click.option("--for-play", is_flag=True, hidden=True)
@click.option("--gateway-has-unit", is_flag=True, hidden=True, envvar="CARDHALL_GATEWAY_HAS_UNIT")
def serve(
    data: Path,
    config: Path | None,
    port: int | None,
    lan: bool,
    web: bool,
    house_bots: int | None,
    for_play: bool,
    gateway_has_unit: bool,
) -> None:
    """Run the dealer."""
    folder = Folder(data)
    source = SettingsSource(folder, config)

    def settings_now() -> Settings:
        """Called again at each reload, so that the flags still win."""
        settings = source.read()
        settings = replace(
            settings,
            port=settings.port if port is None else port,
            lan=lan or settings.lan,
            web=(web or settings.web) and not for_play,
            house_bots=settings.house_bots if house_bots is None else house_bots,
        )
        if for_play:
            settings = replace(settings, port=0, lan=False, house_bots=settings.house_bots or _COMPANY_BOTS)
        for overlap in overlaps(settings, time.time()):
            logging.warning(overlap)
        return settings

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    with ExitStack() as cleanup:
        loop = Loop(settings_now, source, folder, cleanup)
        plan = None
        if loop.settings.web:
            check_web_extra()
            plan = gateway_plan(loop.settings, (config or folder.settings).parent)
        folder.keep_gateway_plan("wanted", plan)
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, lambda *_: loop.stop())
        if loop.settings.lan:
            from cardhall_server.runtime.mdns import MdnsAdvert  # mDNS takes a while to import

            key = KeyPair.from_secret(folder.secret("dealer")).public
            cleanup.enter_context(MdnsAdvert(lambda: loop.settings.name, key, loop.port))
        click.echo(f"ready on {loop.host}:{loop.port}, with data in {data}")
        if plan and not gateway_has_unit:
            cleanup.enter_context(KeptTrying("web", *plan.flags(data), on_ready=click.echo))
        loop.run()
