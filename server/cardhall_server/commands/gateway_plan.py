"""The gateway that the settings ask for. It is a client, so the dealer knows it only by its command."""

from pathlib import Path

from cardhall_server.settings.schema import Settings
from cardhall_shared.folder import GatewayPlan
from cardhall_shared.web import PORTS_ABOVE_DEALER, free_port


def gateway_plan(settings: Settings, settings_folder: Path) -> GatewayPlan:
    beside_dealer = settings.port and settings.port + PORTS_ABOVE_DEALER
    port = beside_dealer if settings.web_port is None else settings.web_port
    certificate, key = (
        file and str(settings_folder.absolute() / Path(file).expanduser())
        for file in (settings.web_certificate, settings.web_key)
    )
    return GatewayPlan(port or free_port(), settings.lan, settings.web_url, certificate, key)
