"""The wall: whatever the dealer thinks most worth watching, with nothing to touch."""

from typing import Any

from cardhall_client.kiosk.screens.blackjack import TableScreen
from cardhall_client.kiosk.screens.wall.interval import IntervalScreen
from cardhall_client.kiosk.screens.wall.live import LiveScreen
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import TableView, TournamentView


def screen_for(update: Update) -> type[Screen[Any]]:
    match update.view:
        case TournamentView():
            return LiveScreen
        case TableView():
            return TableScreen
        case _:
            return IntervalScreen
