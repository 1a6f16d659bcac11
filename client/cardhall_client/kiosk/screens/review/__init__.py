"""Looking back: a list of finished games, and a viewer that steps through one with the real engines."""

from cardhall_client.kiosk.screens.review.games import GamesScreen

__all__ = ["GamesScreen"]
