"""The queue of an event that is played by turns."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text import turns as wording
from cardhall_client.text.formats import event_name
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol import turns
from cardhall_shared.protocol.views.turns import QueueView, Waiting


class QueuePage(Page):
    name = "queue"

    def __init__(self, menu: Menu, tournament: int) -> None:
        super().__init__(menu)
        self._number = tournament
        self._tiles = PagedTiles()
        self.title = event_name(self._queue)

    @property
    def is_over(self) -> bool:
        return all(each.tournament != self._number for each in self.menu.view.queues)

    @property
    def _queue(self) -> QueueView:
        return next(each for each in self.menu.view.queues if each.tournament == self._number)

    def layout(self, area: Rect) -> Scene:
        queue = self._queue
        words, rest = area.cut_top(80, 8)
        left = _("About {time} to go.").format(time=wording.length_text(queue.left_ms))
        calls = " · ".join(map(wording.call_text, queue.calls[:3]))
        text = f"{left} {calls}".strip() if queue.started else wording.lengths_text(queue)
        yield Label(text, words, theme.SMALL, theme.TEXT_SOFT)
        orders, rest = rest.cut_top(2 * 104 + theme.GAP, 8)
        yield from tiles(orders, self._orders(queue))
        words, rest = rest.cut_top(48, 8)
        if queue.waiting:
            yield Label(_("Tap a name to call them next."), words, theme.BODY, theme.TEXT_SOFT)
        listed = [self._waiting_tile(place, each) for place, each in enumerate(queue.waiting, start=1)]
        yield from self._tiles.layout(rest, listed, _("Nobody is waiting."))

    def _orders(self, queue: QueueView) -> list[Tile]:
        called = [each.player.name for each in queue.calls if each.left_ms is not None]
        first = next(iter([*called, *[each.player.name for each in queue.waiting]]), "")
        again = partial(self.menu.give, turns.CallPlayer(self._number))
        return [
            Tile("add", _("Put a name down"), "", self._ask_for_name if queue.can_join else None, "primary"),
            Tile("skip", _("Skip the next"), first, partial(self._skip, first) if first else None),
            Tile("call_again", _("Call again"), ", ".join(called[:2]), again if called else None),
            Tile("close", _("Take no more names"), "", self._close if queue.can_join else None),
        ]

    def _waiting_tile(self, place: int, waiting: Waiting) -> Tile:
        name = waiting.player.name
        order = turns.CallPlayer(self._number, name)
        note = wording.wait_text(waiting.wait_ms)
        return Tile(f"waiting:{name}", f"{place}. {name}", note, partial(self.menu.give, order))

    def _ask_for_name(self) -> None:
        entry = Entry("name", limits.SHORTEST_NAME, limits.NAME_LETTERS)
        prompt = _("An account's name, or any other for a guest.")
        self.menu.open(EntryPage(self.menu, _("Put a name down"), prompt, entry, self._add))

    def _add(self, name: str) -> None:
        self.menu.give(turns.AddToQueue(self._number, name), self.menu.back)

    def _skip(self, name: str) -> None:
        self.menu.give(turns.SkipPlayer(self._number, name))

    def _close(self) -> None:
        self.menu.give(turns.CloseQueue(self._number))
