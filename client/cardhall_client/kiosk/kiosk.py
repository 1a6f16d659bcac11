"""Joins the connection to the screens, and adds what they share: top bar, toasts and bad news."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardhall_client.kiosk import routes, theme
from cardhall_client.kiosk.focus import Command
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Art, Element, Layer, Scene
from cardhall_client.kiosk.screen import Host, Screen
from cardhall_client.kiosk.screens.notices import MishapScreen, WaitingScreen, link_notice
from cardhall_client.kiosk.screens.preferences import PreferencesScreen
from cardhall_client.kiosk.sounds import Sounds
from cardhall_client.kiosk.widgets.dialogs import Answer, dialog, toast
from cardhall_client.kiosk.widgets.top_bar import top_bar
from cardhall_client.kiosk.words import _
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import Answered
from cardhall_shared.protocol.actions import Action, GoToLobby, Preferences, SignOut
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import LobbyView, You

FAILING_AGAIN_S = 10
RETRY_S = 5


class Kiosk:
    """A screen's `Host`, and the window's `Content`."""

    def __init__(
        self, connection: Connection, sounds: Sounds, *, wall: bool, quit_: Callable[[], object] | None
    ) -> None:
        self.now_s = 0.0
        self.pending = 0
        self.quit = quit_
        self._connection = connection
        self._sounds = sounds
        self._wall = wall
        self._latest: Update | None = None
        self._base: Screen[Any] = WaitingScreen(self, None)
        self._showing: object = None
        self._overlay: Screen[Any] | None = None
        self._unsent: list[Action] = []
        self._leaving_by: Action | None = None
        self._toast = ("", -math.inf)
        self._failed_at_s = -math.inf
        self._retry_at_s = math.inf

    # For screens

    @property
    def latest(self) -> Update:
        assert self._latest is not None, "screens are made from an update"
        return self._latest

    @property
    def venue_name(self) -> str:
        return self._connection.venue.name if self._connection.venue else "Cardhall"

    def send(self, action: Action) -> None:
        if self._connection.send(action):
            self.pending += 1
        else:
            self._unsent.append(action)

    def play(self, sound: str) -> None:
        self._sounds.volume = 0 if self._wall else self._preferences.volume / 100
        self._sounds.play(sound)

    def toast(self, text: str) -> None:
        self._toast = (text, self.now_s + theme.TOAST_S)

    def open(self, screen: Callable[[Host, Any], Screen[Any]]) -> None:
        self._overlay = screen(self, self.latest.view)

    def close(self) -> None:
        self._overlay = None

    # For the window

    @property
    def screen(self) -> Screen[Any]:
        return self._overlay or self._base

    @property
    def screen_name(self) -> str:
        return self.screen.name

    @property
    def four_colour(self) -> bool:
        return self._preferences.four_colour

    @property
    def reduced_motion(self) -> bool:
        return self._preferences.reduced_motion

    def update(self, now_s: float) -> bool:
        self.now_s = now_s
        unsent, self._unsent = self._unsent, []
        notices = self._connection.poll()
        for action in unsent:
            self._refused(action)
        for notice in notices:
            if isinstance(notice, Answered):
                self._answered(notice)
            else:
                self._show(notice)
        if not self._connection.busy:
            self.pending = 0
        if self._connection.update and self._retry_at_s <= now_s:
            self._retry_at_s = math.inf
            self._show(replace(self._connection.update, events=(), notice=None))
        for screen in filter(None, (self._base, self._overlay)):
            screen.update()
        if not self._base.leaving_costs:
            self._leaving_by = None
        return bool(notices or unsent)

    def compose(self, canvas: Rect) -> tuple[Art, list[Element]]:
        screen = self.screen
        bar, area = canvas.cut_top(theme.BAR_HEIGHT if self._you else 0)
        scene = [*self._top_bar(bar), *screen.layout(area), Layer()]
        if self._leaving_by:
            scene += self._leaving_dialog(canvas, self._leaving_by)
        text, until_s = self._toast
        if self.now_s < until_s:
            scene += toast(screen.toast_area(area), text)
        if not self._connection.online:
            scene += link_notice(canvas, self._connection, self.quit)
        return screen.backdrop(area), scene

    def recover(self) -> None:
        """The dealer holds the game, so a fresh screen loses nothing. One that fails again waits a while."""
        again = self.now_s - self._failed_at_s < FAILING_AGAIN_S
        self._failed_at_s, self._retry_at_s = self.now_s, self.now_s + (RETRY_S if again else 0)
        self._base, self._overlay, self._showing = MishapScreen(self, None), None, None

    def press(self, point: Point) -> bool:
        on_bar = self._you is not None and point.y < theme.BAR_HEIGHT
        return not on_bar and self.screen.press(point)

    def drag(self, point: Point) -> None:
        self.screen.drag(point)

    def release(self, point: Point) -> None:
        self.screen.release(point)

    def command(self, command: Command) -> bool:
        return self.screen.command(command)

    def write(self, letter: str) -> bool:
        return self._connection.online and not self._leaving_by and self.screen.write(letter)

    def tapped(self) -> None:
        self.play("tap")

    @property
    def _you(self) -> You | None:
        return self._latest.you if self._latest else None

    @property
    def _preferences(self) -> Preferences:
        return self._you.preferences if self._you else Preferences()

    def _show(self, update: Update) -> None:
        player_before = self._you and (self._you.id, self._you.guest)
        self._latest = update
        if player_before != (update.you and (update.you.id, update.you.guest)):
            self._overlay, self._showing, self._toast = None, None, ("", -math.inf)
        if update.notice:
            self.toast(_(update.notice))
        kind = routes.screen_for(update)
        if kind is not self._showing:
            self._base, self._showing = kind(self, update.view), kind
            self._overlay = self._leaving_by = None
        for screen in filter(None, (self._base, self._overlay)):
            screen.show(update.view, update.events)

    def _answered(self, answer: Answered) -> None:
        self.pending = max(self.pending - 1, 0)
        if answer.refusal:
            self.toast(_(answer.refusal))
            self.play("refuse")
            self._refused(answer.action)

    def _refused(self, action: Action) -> None:
        for screen in filter(None, (self._base, self._overlay)):
            screen.refused(action)

    def _top_bar(self, rect: Rect) -> Scene:
        if (you := self._you) is None:
            return ()
        at_home = isinstance(self.latest.view, LobbyView) and not self.latest.on_wall
        return top_bar(
            rect,
            self.screen.title or self.venue_name,
            you.name,
            you.chips - self._base.chips_untold,
            back=self.close if self._overlay else None if at_home else partial(self._leave, GoToLobby()),
            settings=None if self._overlay else partial(self.open, PreferencesScreen),
            done=partial(self._leave, SignOut()),
        )

    def _leave(self, action: Action) -> None:
        if self._base.leaving_costs:
            self._leaving_by = action
        else:
            self.send(action)

    def _leaving_dialog(self, canvas: Rect, action: Action) -> Scene:
        def answer(leave: bool) -> None:
            self._leaving_by = None
            if leave:
                self.send(action)

        answers = [
            Answer("stay", _("Keep playing"), partial(answer, False), "primary"),
            Answer("leave", _("Leave"), partial(answer, True), "danger"),
        ]
        return dialog(canvas, _("Leave now?"), self._base.leaving_costs, answers)
