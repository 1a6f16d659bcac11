"""Looking back: a list of finished games, and a viewer that steps through one with the real engines."""

from cardhall_client.kiosk.screens.review.games import GamesScreen
from cardhall_client.kiosk.screens.review.last_hand import LastHandScreen

__all__ = ["GamesScreen", "LastHandScreen"]
