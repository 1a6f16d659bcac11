"""A kiosk whose pairing screen takes over the window while it is in no hall."""

from functools import cached_property

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.screens.pairing import PairingScreen
from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Element
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.link.lan_route import LanRoute


class LanKiosk(Kiosk):
    @cached_property
    def pairing_screen(self) -> PairingScreen:
        assert isinstance(self._connection.route, LanRoute)
        return PairingScreen(self._connection.route, self.quit)

    @property
    def screen_name(self) -> str:
        return self._page or super().screen_name

    def update(self, now_s: float) -> bool:
        if self.untouched_s > ABANDONED_S or not self._page:
            self.pairing_screen.typed = None
        return super().update(now_s)

    def compose(self, canvas: Rect) -> tuple[Art, list[Element]]:
        if self._page:
            return Art(felt), list(self.pairing_screen.layout(canvas, self.now_s))
        return super().compose(canvas)

    def press(self, point: Point) -> bool:
        return not self._page and super().press(point)

    def command(self, command: Command) -> bool:
        return not self._page and super().command(command)

    def write(self, letter: str) -> bool:
        return self.pairing_screen.write(letter) if self._page else super().write(letter)

    @property
    def _page(self) -> str | None:
        return None if self._connection.trouble else self.pairing_screen.name
