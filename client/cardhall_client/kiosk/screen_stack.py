"""The screen for the dealer's view, the one opened over it, and what stands in when either fails."""

import math
from typing import Any

from msgspec.structs import replace

from cardhall_client.kiosk import routes
from cardhall_client.kiosk.screens.closed import ClosedScreen, has_nothing_to_finish
from cardhall_client.kiosk.screens.lobby import HeldGameScreen
from cardhall_client.kiosk.screens.notices import MishapScreen, WaitingScreen
from cardhall_client.kiosk.screens.staff import StaffScreen
from cardhall_client.kiosk.screens.turns import HeldScreen
from cardhall_client.kiosk.screens.welcome import WelcomeScreen
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import LobbyView, StatusView

FAILING_AGAIN_S = 10
RETRY_S = 5


class ScreenStack:
    def __init__(self, host: Host) -> None:
        self.base: Screen[Any] = WaitingScreen(host, None)
        self.hall_closed = False
        self._overlay: Screen[Any] | None = None
        self._host = host
        self._kind: type[Screen[Any]] | None = None
        self._lingering = False
        self._last_lobby: LobbyView | None = None
        self._failed_at_s = -math.inf
        self._retry_at_s = math.inf

    @property
    def overlay(self) -> Screen[Any] | None:
        return self._overlay

    @overlay.setter
    def overlay(self, screen: Screen[Any] | None) -> None:
        gone, self._overlay = self._overlay, screen
        if gone:
            gone.closed()

    @property
    def screens(self) -> list[Screen[Any]]:
        return [self.base, self.overlay] if self.overlay else [self.base]

    @property
    def is_holding_game(self) -> bool:
        return isinstance(self.base, HeldGameScreen)

    @property
    def is_at_play(self) -> bool:
        return self._kind not in (None, ClosedScreen, StaffScreen)

    @property
    def is_open_to_anyone(self) -> bool:
        return self._kind in (WelcomeScreen, HeldScreen) and not self.overlay

    def show(self, update: Update) -> None:
        if isinstance(update.view, LobbyView):
            self._last_lobby = update.view
        kind = self._kind_for(update)
        self._lingering = self._kind not in (None, kind) and self.base.lingers_over(update)
        if kind is not self._kind and not self._lingering:
            self._kind, self._retry_at_s = kind, math.inf
            self.base = kind(self._host, update.view)
            if not (self.overlay and self.overlay.outlasts_base):
                self.overlay = None
        for screen in self.screens:
            screen.show(update.view, update.events)

    def update(self, latest: Update | None, *, choose_again: bool = False) -> None:
        if latest and self._retry_at_s <= self._host.now_s:
            self.forget()
            self.show(replace(latest, events=()))
        elif latest and self._should_move_on(latest, choose_again):
            self.show(replace(latest, events=()))
        for screen in self.screens:
            screen.update()

    def forget(self) -> None:
        """The next update gets a new screen, whatever it shows."""
        self._kind = self.overlay = None

    def retry(self) -> None:
        self._retry_at_s = -math.inf

    def recover(self, latest: Update | None) -> None:
        """After an error. The dealer holds the game and is told nothing, since leaving gives up a seat."""
        now_s, self.overlay, self._lingering = self._host.now_s, None, False
        in_game = latest and latest.you and not isinstance(latest.view, LobbyView)
        if in_game and self._last_lobby and not self.is_holding_game:
            self.base, self._retry_at_s = HeldGameScreen(self._host, self._last_lobby, self.retry), math.inf
        else:
            again = now_s - self._failed_at_s < FAILING_AGAIN_S
            self.base, self._retry_at_s = MishapScreen(self._host, None), now_s + (RETRY_S if again else 0)
        self._failed_at_s = now_s

    def _should_move_on(self, latest: Update, choose_again: bool) -> bool:
        if self._lingering:
            return not self.base.lingers_over(latest)
        return choose_again and self._kind is not self._kind_for(latest)

    def _kind_for(self, update: Update) -> type[Screen[Any]]:
        if isinstance(update.view, StatusView):
            return StaffScreen
        if update.turns and update.turns.held:
            return HeldScreen
        if self.hall_closed and has_nothing_to_finish(update):
            return ClosedScreen
        return routes.screen_for(update) if update.you or update.role == "wall" else WelcomeScreen
