"""The lobby: everything that a player can join, start or watch."""

from cardhall_client.kiosk.screens.lobby.lobby import LobbyScreen

__all__ = ["LobbyScreen"]
