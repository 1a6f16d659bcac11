"""The gateway that `serve --web` runs. It is a client, so the dealer knows it only by its command."""

from pathlib import Path

import click

from cardhall_server.settings.schema import Settings
from cardhall_shared.child import KeptTrying
from cardhall_shared.web import PORTS_ABOVE_DEALER, free_port


def gateway_child(data: Path, settings: Settings, settings_folder: Path) -> KeptTrying:
    beside_dealer = settings.port and settings.port + PORTS_ABOVE_DEALER
    port = beside_dealer if settings.web_port is None else settings.web_port
    flags = [f"--data={data}", f"--port={port or free_port()}"]
    if settings.lan:
        flags.append("--lan")
    if settings.web_url:
        flags.append(f"--url={settings.web_url}")
    for flag, file in (("--certificate", settings.web_certificate), ("--key", settings.web_key)):
        if file:
            flags.append(f"{flag}={settings_folder / Path(file).expanduser()}")
    return KeptTrying("web", *flags, on_ready=click.echo)
