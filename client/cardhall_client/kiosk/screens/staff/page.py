"""What the staff menu's pages have in common. The menu keeps them in a stack, and draws their heading."""

from collections.abc import Callable
from typing import Protocol

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.link.link import Answered
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.views import StatusView


class Menu(Protocol):
    """What the menu does for a page."""

    @property
    def host(self) -> Host: ...

    @property
    def view(self) -> StatusView: ...

    def open(self, page: "Page") -> None: ...

    def back(self) -> None: ...

    def give(self, order: Action, then: Callable[[], object] | None = None) -> None:
        """It asks first if the order cannot be undone, and says when it is done."""


class Page:
    name = ""
    title = ""
    has_footer = False

    def __init__(self, menu: Menu) -> None:
        self.menu = menu

    @property
    def is_over(self) -> bool:
        """Whether what it is about has gone, so that it should go too."""
        return False

    def layout(self, area: Rect) -> Scene:
        raise NotImplementedError

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""

    def write(self, letter: str) -> bool:
        return False

    def answered(self, answer: Answered) -> None: ...


class EntryPage(Page):
    """Asks for one thing, and hands it to `take`."""

    name = "entry"
    has_footer = True

    def __init__(
        self, menu: Menu, title: str, prompt: str, entry: Entry, take: Callable[[str], object]
    ) -> None:
        super().__init__(menu)
        self.title = title
        self._prompt = prompt
        self._entry = entry
        self._take = take

    def layout(self, area: Rect) -> Scene:
        footer, rest = area.centred(1020, 816).cut_bottom(88, 36)
        yield from self._entry.layout(rest, self._prompt)
        finish = self._finish if self._entry.is_ready and not self.menu.host.pending else None
        yield from button("next", _("Next"), footer.inset(270, 0), finish, "primary", preferred=True)

    def write(self, letter: str) -> bool:
        return self._entry.write(letter)

    def _finish(self) -> None:
        self._take(self._entry.text.strip())
