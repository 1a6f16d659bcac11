"""The lobby: everything that a player can join, start or watch."""

from cardhall_client.kiosk.screens.lobby.held_game import HeldGameScreen
from cardhall_client.kiosk.screens.lobby.lobby import LobbyScreen

__all__ = ["HeldGameScreen", "LobbyScreen"]
