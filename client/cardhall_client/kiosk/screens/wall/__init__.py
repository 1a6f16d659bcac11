"""The wall: whatever the dealer thinks most worth watching, with nothing to touch."""

from cardhall_client.kiosk.screens.wall.between_games import BetweenGamesScreen
from cardhall_client.kiosk.screens.wall.tournament import WallTournamentScreen

__all__ = ["BetweenGamesScreen", "WallTournamentScreen"]
