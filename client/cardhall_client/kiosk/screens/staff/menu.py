"""The menu's frame: its stack of pages, its questions, and the lock that falls when it is left alone."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.home import HomePage
from cardhall_client.kiosk.screens.staff.page import Page
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.link.link import Answered
from cardhall_client.text.staff_orders import Question, done_text, question_before
from cardhall_client.text.words import _, clock_text
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Action, SignOut
from cardhall_shared.protocol.orders import LockStaffMenu
from cardhall_shared.protocol.views import StatusView

LOCKS_AFTER_S = 60
_WARNING_S = 15
_ASK_AGAIN_S = 2
_LARGEST_SIDE = 1360
_TOAST_HEIGHT = 104


class _Order(NamedTuple):
    action: Action
    then: Callable[[], object] | None


class StaffScreen(Screen[StatusView]):
    """The `Menu` of its pages. With none left it is locked, even if the dealer cannot be told so."""

    name = "staff"

    def __init__(self, host: Host, view: StatusView) -> None:
        super().__init__(host, view)
        self._pages: list[Page] = [HomePage(self)]
        self._asking: tuple[Question, _Order] | None = None
        self._given: _Order | None = None
        self._signed_out_at_s = -math.inf

    # For pages

    def open(self, page: Page) -> None:
        self._turn_to([*self._pages, page])

    def back(self) -> None:
        self._turn_to(self._pages[:-1])

    def give(self, order: Action, then: Callable[[], object] | None = None) -> None:
        if question := question_before(order, self.view):
            self._asking = question, _Order(order, then)
        else:
            self._send(_Order(order, then))

    # For the kiosk

    def show(self, view: StatusView, events: Sequence[Event]) -> None:
        super().show(view, events)
        if over := [index for index, page in enumerate(self._pages) if page.is_over]:
            self._turn_to(self._pages[: over[0]])

    def update(self) -> None:
        host = self.host
        if self._pages and host.untouched_s > LOCKS_AFTER_S:
            self._lock()
        if not self._pages and not host.pending and host.now_s - self._signed_out_at_s >= _ASK_AGAIN_S:
            self._signed_out_at_s = host.now_s
            host.send(LockStaffMenu() if host.latest.you else SignOut())

    def found(self, answer: Answered) -> None:
        for page in list(self._pages):
            page.answered(answer)
        if (order := self._given) and order.action == answer.action:
            self._given = None
            self.host.toast(done_text(order.action, self.view))
            if order.then:
                order.then()

    def refused(self, action: Action) -> None:
        if self._given and self._given.action == action:
            self._given = None

    def write(self, letter: str) -> bool:
        return bool(self._pages) and not self._asking and self._pages[-1].write(letter)

    def toast_area(self, area: Rect) -> Rect:
        at_top = self._pages and self._pages[-1].has_footer
        return _frame(area) if at_top else _frame(area).cut_bottom(_TOAST_HEIGHT)[0]

    def layout(self, area: Rect) -> Scene:
        if not self._pages:
            return
        page = self._pages[-1]
        heading, body = _frame(area).cut_top(theme.BUTTON_HEIGHT, 32)
        yield from self._heading(heading, page.title)
        yield from self._whose_game(heading.moved(0, heading.height)._replace(height=32))
        yield from page.layout(body)
        if self._asking:
            question, order = self._asking
            answers = [
                Answer("keep", _("No, go back"), self._withdraw),
                Answer("confirm", question.verb, partial(self._send, order), "danger"),
            ]
            yield from dialog(area, question.title, question.text, answers)

    def _heading(self, rect: Rect, title: str) -> Scene:
        back, rest = rect.cut_left(190, theme.GAP)
        lock, words = rest.cut_right(190, theme.GAP)
        at_home = len(self._pages) == 1
        if not at_home:
            yield from button("back", _("‹ Back"), back, self.back, "quiet", escape=True)
        yield fitted(title, words, (theme.TITLE, theme.HEADING, theme.SUBHEADING), theme.ACCENT)
        left_s = math.ceil(LOCKS_AFTER_S - self.host.untouched_s)
        note = _("in {seconds} s").format(seconds=left_s) if left_s <= _WARNING_S else ""
        yield from button("lock", _("Lock"), lock, self._lock, "quiet", note=note, escape=at_home)

    def _whose_game(self, rect: Rect) -> Scene:
        you, clock = self.host.latest.you, self.host.latest.clock
        if you and clock:
            time = clock_text(math.ceil(self.seconds_left(clock.left_ms)))
            text = _("Be quick: the clock is running for {name}. {time}").format(name=you.name, time=time)
            yield fitted(text, rect, (theme.SMALL_BOLD,), theme.BAD)
        elif you:
            text = _("{name} keeps their place. Lock the menu to hand the kiosk back.").format(name=you.name)
            yield fitted(text, rect, (theme.SMALL,), theme.TEXT_SOFT)

    def _send(self, order: _Order) -> None:
        self._asking = None
        if self._given is None:
            self._given = order
            self.host.send(order.action)

    def _withdraw(self) -> None:
        self._asking = None

    def _lock(self) -> None:
        self._given = None
        self._turn_to([])

    def _turn_to(self, pages: list[Page]) -> None:
        # What was to follow an order belongs to the page that gave it.
        self._given = self._given and self._given._replace(then=None)
        self._pages, self._asking = pages, None
        self.name = f"staff_{pages[-1].name}" if len(pages) > 1 else "staff"
        if pages:
            pages[-1].shown()


def _frame(area: Rect) -> Rect:
    inner = area.inset(theme.MARGIN)
    return inner.centred(min(inner.width, _LARGEST_SIDE), min(inner.height, _LARGEST_SIDE))
