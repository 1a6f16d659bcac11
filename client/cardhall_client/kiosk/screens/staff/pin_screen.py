"""The way into the staff menu: a dim padlock, and then a PIN pad."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.orders import StaffSignIn


class StaffPinScreen(Screen[object]):
    name = "staff_door"

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._pin = Entry("pin", limits.SHORTEST_STAFF_PIN, limits.LONGEST_PIN)

    def update(self) -> None:
        if self.host.untouched_s > ABANDONED_S:
            self.host.close()

    def layout(self, area: Rect) -> Scene:
        heading, column = area.centred(1020, 900).cut_top(84)
        yield Label(_("Staff only"), heading, theme.TITLE, theme.ACCENT)
        footer, column = column.cut_bottom(88, 36)
        yield from self._pin.layout(column, _("Type the staff PIN."))
        cancel, onward = footer.inset(180, 0).columns(2, 22)
        yield from button("cancel", _("Cancel"), cancel, self.host.close, "quiet", escape=True)
        send = self._sign_in if self._pin.is_ready and not self.host.pending else None
        yield from button("next", _("Unlock"), onward, send, "primary", preferred=True)

    def write(self, letter: str) -> bool:
        return self._pin.write(letter)

    def _sign_in(self) -> None:
        self.host.send(StaffSignIn(self._pin.text))
        self._pin.text = ""
