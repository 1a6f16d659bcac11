"""Asks the dealer for the settings as its file has them now."""

import msgspec

from cardhall_client.web.staff.setup.fields import Values
from cardhall_client.web.staff.visit import Visit
from cardhall_shared.protocol.settings import SettingsFile, ShowSettings

HOME = "/staff/setup"


async def read_settings(visit: Visit, weeks_ahead: int = 0) -> tuple[SettingsFile, Values]:
    file = (await visit.ask(ShowSettings(weeks_ahead))).report
    assert isinstance(file, SettingsFile)
    return file, msgspec.json.decode(file.values)
