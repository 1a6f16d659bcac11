"""A hall in this process whose settings can be reloaded."""

import msgspec

from cardhall_server.model.jobs import ReadSettings, SettingsRead
from cardhall_server.settings.schema import Settings
from cardhall_shared.protocol import orders
from tests.support import hall


class Hall(hall.Hall):
    def reload(self, **settings):
        self.settings = msgspec.convert(settings, Settings)
        self.kiosk("admin").do(orders.Reload())

    def _deliver(self, outcome):
        for job in [each for each in outcome.jobs if isinstance(each, ReadSettings)]:
            outcome.jobs.remove(job)
            self.inbox.append(SettingsRead(job, self.settings))
        super()._deliver(outcome)
