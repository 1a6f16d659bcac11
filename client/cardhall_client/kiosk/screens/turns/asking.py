"""A page that asks for one thing, over a kiosk that others are waiting for."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.words import _
from cardhall_shared import limits

_ABANDONED_S = 20


def pin_entry() -> Entry:
    return Entry("pin", limits.SHORTEST_PIN, limits.LONGEST_PIN)


class AskingScreen(Screen[object]):
    entry: Entry

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def has_lapsed(self) -> bool:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def update(self) -> None:
        if self.has_lapsed or self.host.untouched_s > _ABANDONED_S:
            self.host.close()

    def write(self, letter: str) -> bool:
        return self.entry.write(letter)

    def layout(self, area: Rect) -> Scene:
        heading, column = area.centred(1020, 900).cut_top(84)
        yield fitted(self.title, heading, (theme.TITLE, theme.HEADING), theme.ACCENT)
        footer, column = column.cut_bottom(88, 36)
        busy = bool(self.host.pending)
        yield from self.entry.layout(column, self.prompt, name_inset=130, busy=busy)
        back, onward = footer.inset(180, 0).columns(2, 22)
        yield from button("previous", _("Cancel"), back, self.host.close, "quiet", escape=True)
        finish = self.finish if self.entry.is_ready and not busy else None
        yield from button("next", _("Done"), onward, finish, "primary", preferred=True)
