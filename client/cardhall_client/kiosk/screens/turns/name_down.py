"""Putting a name down without signing in, and being told how long the wait is."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.turns.asking import AskingScreen, pin_entry
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.link.link import Answered
from cardhall_client.text.formats import event_name
from cardhall_client.text.turns import place_text
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.turns import NAME_IS_DOWN, PutNameDown
from cardhall_shared.protocol.views.turns import QueueView

_SHOWN_S = 6


class NameDownScreen(AskingScreen):
    name = "name_down"
    outlasts_base = True

    def __init__(self, queue: QueueView, host: Host, view: object) -> None:
        super().__init__(host, view)
        self.entry = Entry("name", limits.SHORTEST_NAME, limits.NAME_LETTERS)
        self._queue = queue
        self._account = ""  # whose PIN is being asked for

    @property
    def title(self) -> str:
        return event_name(self._queue)

    @property
    def prompt(self) -> str:
        if self._account:
            return _("What is your PIN, {name}?").format(name=self._account)
        return _("What name should the wall call? If you have an account, use its name.")

    @property
    def has_lapsed(self) -> bool:
        turns = self.host.latest.turns
        return not turns or all(each.tournament != self._queue.tournament for each in turns.queues)

    def finish(self) -> None:
        typed = self.entry.text.strip()
        name, pin = (self._account, typed) if self._account else (typed, "")
        self.host.send(PutNameDown(self._queue.tournament, name, pin))

    def refused(self, action: Action) -> None:
        if self._account:
            self.entry = pin_entry()

    def found(self, answer: Answered) -> None:
        assert isinstance(answer.action, PutNameDown), "it asks for nothing else"
        if answer.refusal:
            self._account, self.entry = answer.action.name, pin_entry()
        else:
            self.host.open(partial(NameIsDownScreen, answer.action.name, answer.action.tournament))


class NameIsDownScreen(Screen[object]):
    name = "name_is_down"
    outlasts_base = True

    def __init__(self, player: str, tournament: int, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._player, self._until_s = player, host.now_s + _SHOWN_S
        queues = host.latest.turns.queues if host.latest.turns else ()
        joined = [each for each in queues if each.tournament == tournament and each.waiting]
        self._place = "".join(place_text(each.waiting_count, each.last_wait_ms) for each in joined)

    def update(self) -> None:
        if self.host.now_s >= self._until_s:
            self.host.close()

    def layout(self, area: Rect) -> Scene:
        name, rest = area.centred(1020, 520).cut_top(170, 8)
        yield fitted(self._player, name, (theme.HUGE, theme.TITLE, theme.HEADING), theme.ACCENT)
        words, rest = rest.cut_top(110)
        yield Label(_(NAME_IS_DOWN), words, theme.LARGE)
        place, rest = rest.cut_top(70, 40)
        yield Label(self._place, place, theme.LARGE, theme.TEXT_SOFT)
        box = rest.centred(420, 96)
        yield from button("next", _("Done"), box, self.host.close, "primary", preferred=True, escape=True)
