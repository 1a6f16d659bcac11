"""Tournaments at a kiosk, from opening one to its podium."""

from cardhall_client.kiosk.screens.tournament.audience import (
    PodiumScreen,
    SpectatingScreen,
    StandingsScreen,
    WaitingRoomScreen,
)
from cardhall_client.kiosk.screens.tournament.race import RaceScreen
from cardhall_client.kiosk.screens.tournament.setup import SetupScreen
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, TournamentView

__all__ = ["SetupScreen", "screen_for"]


def screen_for(update: Update) -> type[Screen[TournamentView]]:
    view, own = update.view, update.own
    assert isinstance(view, TournamentView)
    match view.phase:
        case "waiting":
            return WaitingRoomScreen
        case "racing":
            playing = isinstance(own, EntrantOwn) and own.game and own.standing.state == "playing"
            return RaceScreen if playing else SpectatingScreen
        case "break":
            return StandingsScreen
        case "finished" | "cancelled":
            return PodiumScreen
