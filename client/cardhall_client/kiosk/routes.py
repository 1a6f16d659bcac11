"""Which screen shows what the dealer sent to a player or a wall."""

from typing import Any

from cardhall_client.kiosk.screens import solitaire, tournament, wall
from cardhall_client.kiosk.screens.blackjack import TableScreen
from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import SoloView, TableView, TournamentView


def screen_for(update: Update) -> type[Screen[Any]]:
    if update.on_wall:
        return wall.screen_for(update)
    match update.view:
        case TableView():
            return TableScreen
        case SoloView():
            return solitaire.screen_for(update)
        case TournamentView():
            return tournament.screen_for(update)
        case _:
            return LobbyScreen
